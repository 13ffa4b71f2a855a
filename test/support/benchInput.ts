import { BenchControls } from "shared/Config/Bench";
import { distanceBetween, lerpPoint, type Point } from "shared/Rules/strokes";
import type { Client, KeyName, Pixel } from "test/engine";

/** A finger or a mouse crosses the case in this long. */
const CROSSING_SEC = 1;

const BUTTON_KEYS = {
	Done: { mouse: ["Return"], gamepad: ["ButtonX"] },
	TurnItOn: { mouse: ["Return"], gamepad: ["ButtonX"] },
	Undo: { mouse: ["LeftControl", "Z"], gamepad: ["ButtonY"] },
	PutDown: { mouse: ["Backspace"], gamepad: ["ButtonB"] },
	InstantFinish: { gamepad: ["DPadUp"] },
	delete: { mouse: ["Delete"], gamepad: ["DPadDown"] },
} satisfies Record<string, Partial<Record<string, KeyName[]>>>;

/** What the bench shows, to look at only. */
export function benchView(client: Client): typeof import("client/State/craft") {
	return client.require("PlayerScripts.State.craft");
}

export function pixelOnCase(client: Client, { u, v }: Point, area = client.boxOf("CaseArea")): Pixel {
	return { x: area.x + u * area.width, y: area.y + v * area.height };
}

/** Presses a button of the bench by its key, or by touch if the device has none. */
export function pressButton(client: Client, name: keyof typeof BUTTON_KEYS): void {
	const keys = (BUTTON_KEYS[name] as Partial<Record<string, KeyName[]>>)[client.input()];
	if (keys) client.press(...keys);
	else client.tap(name);
}

/** Picks a shape, colour, pattern or sticker from the tray. */
export function pickCard(client: Client, id: string): void {
	if (client.input() !== "gamepad") return client.tap(id, "Tray");
	const { stepTask, trayIndex } = benchView(client);
	const index = stepTask()?.tray?.findIndex((material) => material.id === id) ?? -1;
	assert(index >= 0, `The tray has no ${id}`);
	for (const _ of $range(1, math.abs(index - trayIndex())))
		client.press(index < trayIndex() ? "DPadLeft" : "DPadRight");
	client.press("ButtonA");
}

/** At full tilt, eased only for the last frame. */
function steer(client: Client, to: Point, isOver: () => boolean): void {
	const { toolPointer, caseArea } = benchView(client);
	const { cursorSpeed, stickDeadZone } = BenchControls;
	const deadline = client.world.now + 3 * CROSSING_SEC;
	while (!isOver()) {
		assert(client.world.now < deadline, "The cursor does not follow the stick");
		const [{ u, v }, { width, height }] = [toolPointer() ?? { u: 0.5, v: 0.5 }, caseArea()];
		const way = new Vector2((to.u - u) * width, (v - to.v) * height);
		const frames = (way.Magnitude * client.context.frameRate) / (cursorSpeed * math.max(width, height));
		if (frames < 0.01) break;
		const tilt = way.Unit.mul(stickDeadZone + (1 - stickDeadZone) * math.min(1, frames));
		client.hands.stick("left", tilt.X, tilt.Y);
		client.frames(1);
	}
	client.hands.stick("left", 0, 0);
}

/** Drags over the case at a human speed, with whatever the player holds, and does not let go. */
export function holdOnCase(client: Client, path: readonly Point[], isOver: () => boolean = () => false): void {
	const { hands } = client;
	if (client.input() === "gamepad") {
		steer(client, path[0], isOver);
		hands.keyDown("ButtonR2");
		return path.forEach((point) => steer(client, point, isOver));
	}
	const area = client.boxOf("CaseArea");
	const moveTo = (point: Point): void =>
		client.input() === "touch"
			? hands.touchMove(pixelOnCase(client, point, area))
			: hands.mouseMove(pixelOnCase(client, point, area));
	client.hold([pixelOnCase(client, path[0], area)], 0);
	for (const leg of $range(1, path.size() - 1)) {
		const [from, to] = [path[leg - 1], path[leg]];
		const frames = math.ceil(distanceBetween(from, to) * CROSSING_SEC * client.context.frameRate);
		for (const frame of $range(1, frames)) {
			if (isOver()) return;
			moveTo(lerpPoint(from, to, frame / frames));
			client.frames(1);
		}
	}
}

export function letGo(client: Client): void {
	if (client.input() !== "gamepad") return client.release();
	client.hands.keyUp("ButtonR2");
	client.settle();
}

export function dragOnCase(client: Client, path: readonly Point[], isOver?: () => boolean): void {
	holdOnCase(client, path, isOver);
	letGo(client);
}
