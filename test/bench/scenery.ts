import { aroundTown, plotAt, plotCount, plotOrigin, Spots, TownRings } from "shared/Config/Layout";
import type { Client } from "test/engine";
import { moveTo } from "./town";

/** Long enough for everything near to be drawn in its full detail. */
const LINGER_SEC = 4;

function positionOfHolder(holder: Instance | undefined): Vector3 | undefined {
	if (holder?.IsA("Attachment")) return holder.WorldPosition;
	return holder?.IsA("PVInstance") ? holder.GetPivot().Position : undefined;
}

function guisInRange(client: Client): { guis: number; objects: number } {
	const workspace = client.get<Workspace>("Workspace");
	const camera = workspace.CurrentCamera!.CFrame.Position;
	let [guis, objects] = [0, 0];
	for (const gui of [...workspace.GetDescendants(), ...client.get("PlayerGui").GetDescendants()]) {
		if (!(gui.IsA("SurfaceGui") || gui.IsA("BillboardGui")) || !gui.Enabled) continue;
		const position = positionOfHolder(gui.Adornee ?? gui.Parent);
		if (!position || (gui.MaxDistance > 0 && position.sub(camera).Magnitude > gui.MaxDistance)) continue;
		guis += 1;
		objects += gui
			.GetDescendants()
			.filter((it) => it.IsA("GuiObject"))
			.size();
	}
	return { guis, objects };
}

/** Every part inside a plot's fence, whoever made it, but for the people. */
function partsOnPlot(client: Client, plotId: number): number {
	const workspace = client.get("Workspace");
	let parts = 0;
	for (const root of workspace.GetChildren()) {
		if (root.Name === "Figures" || root.FindFirstChildOfClass("Humanoid")) continue;
		for (const part of root.GetDescendants())
			if (part.IsA("BasePart") && plotAt(part.Position) === plotId) parts += 1;
	}
	return parts;
}

/** Stands at the door, the bench and the rack of each of these shops, and in the road and the square before it. */
export function measureScenery(client: Client, plotIds = table.create(plotCount, 0).map((_, index) => index + 1)) {
	const worst = { partsPerShop: 0, surfaceGuisInRange: 0, guiObjectsInRange: 0 };
	const look = (place: CFrame, plotId: number) => {
		moveTo(client, place);
		client.world.wait(LINGER_SEC);
		const { guis, objects } = guisInRange(client);
		worst.surfaceGuisInRange = math.max(worst.surfaceGuisInRange, guis);
		worst.guiObjectsInRange = math.max(worst.guiObjectsInRange, objects);
		if (plotAt(place.Position) === plotId)
			worst.partsPerShop = math.max(worst.partsPerShop, partsOnPlot(client, plotId));
	};
	for (const plotId of plotIds) {
		const beforeRack = new CFrame(
			Spots.rackSlots[0].PointToWorldSpace(new Vector3(0, 0, -4)).mul(new Vector3(1, 0, 1)),
		);
		for (const spot of [Spots.ownerSpawn, Spots.benchPlayer, beforeRack])
			look(plotOrigin(plotId).mul(spot), plotId);
		for (const distance of [TownRings.road, TownRings.square / 1.5])
			look(aroundTown(plotId - 0.5, distance), plotId);
	}
	look(aroundTown(0, 14), 0);
	return worst;
}
