import { RunService, Workspace } from "@rbxts/services";

const STAGE = "PlotEffects";

/** Holds what this client alone adds to the shops. Under a server's model it would stream out with it. */
export function stage(): Instance {
	const existing = Workspace.FindFirstChild(STAGE);
	if (existing) return existing;
	const folder = new Instance("Folder");
	folder.Name = STAGE;
	folder.Parent = Workspace;
	return folder;
}

export function partsOf(model: Model): BasePart[] {
	return model.GetDescendants().filter((each): each is BasePart => each.IsA("BasePart"));
}

/** Shows a model to this client alone, as something to see and not to bump into. */
export function putOnStage(model: Model): Model {
	for (const part of partsOf(model)) {
		part.CanCollide = false;
		part.CanQuery = false;
	}
	model.Parent = stage();
	return model;
}

/** Calls `draw` on each frame with the share of `seconds` that has passed, 1 last of all. Yields until then. */
export function animate(seconds: number, draw: (share: number) => void): void {
	let elapsed = 0;
	while (elapsed < seconds) {
		draw(elapsed / seconds);
		elapsed += RunService.Heartbeat.Wait()[0];
	}
	draw(1);
}
