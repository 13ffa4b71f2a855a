import { RunService } from "@rbxts/services";
import { pickMaterial, pressCommand } from "client/Controllers/CraftController";
import { feedInput, type InputKind, type KeyName, type Phase } from "client/Controllers/InputController";
import type { Material } from "client/Controllers/Steps";
import { caseArea, stepTask, toolPointer, trayIndex } from "client/State/craft";
import { BenchControls } from "shared/Config/Bench";
import { distanceBetween, lerpPoint, type Point } from "shared/Rules/strokes";

/** How a bot works the bench with one kind of device. Each call may yield. */
export interface BenchHand {
	readonly pick: (material: Material) => void;
	readonly done: () => void;
	readonly press: (at: Point) => void;
	readonly dragTo: (to: Point) => void;
	readonly lift: () => void;
}

/** Crossings of the case a second. */
export const DRAG_SPEED = 1.25;
/** The game fills a stroke in between samples, so few are needed, and long runs stay cheap. */
const SAMPLE_SEC = 0.25;

function tapKey(key: KeyName): void {
	feedInput({ type: "key", key, isDown: true });
	feedInput({ type: "key", key, isDown: false });
}

function pointerHand(send: (phase: Phase, x: number, y: number) => void, done: () => void): BenchHand {
	let last: Point = { u: 0, v: 0 };
	const point = (phase: Phase, at: Point): void => {
		const { x, y, width, height } = caseArea();
		last = at;
		send(phase, x + at.u * width, y + at.v * height);
	};
	return {
		pick: pickMaterial,
		done,
		press: (at) => point("down", at),
		dragTo: (to) => {
			const from = last;
			const seconds = distanceBetween(from, to) / DRAG_SPEED;
			for (let elapsed = 0; elapsed < seconds;) {
				elapsed += task.wait(math.min(SAMPLE_SEC, seconds - elapsed));
				point("move", lerpPoint(from, to, math.min(1, elapsed / seconds)));
			}
		},
		lift: () => point("up", last),
	};
}

/** Tilts the stick just enough to arrive on a whole frame, however long frames are. */
function steerTo(to: Point): void {
	const [frameSec] = RunService.PreRender.Wait();
	const { u, v } = toolPointer() ?? { u: 0.5, v: 0.5 };
	const { width, height } = caseArea();
	const { cursorSpeed, stickDeadZone } = BenchControls;
	const way = new Vector2((to.u - u) * width, (v - to.v) * height);
	const frames = way.Magnitude / (cursorSpeed * math.max(width, height) * frameSec);
	if (frames === 0) return;
	const tilt = way.Unit.mul(stickDeadZone + ((1 - stickDeadZone) * frames) / math.ceil(frames));
	feedInput({ type: "stick", side: "left", x: tilt.X, y: tilt.Y });
	for (const _ of $range(1, math.ceil(frames))) RunService.PreRender.Wait();
	feedInput({ type: "stick", side: "left", x: 0, y: 0 });
}

const gamepadHand: BenchHand = {
	pick: (material) => {
		const distance = (stepTask()?.tray?.indexOf(material) ?? 0) - trayIndex();
		for (const _ of $range(1, math.abs(distance))) tapKey(distance < 0 ? "DPadLeft" : "DPadRight");
		tapKey("ButtonA");
	},
	done: () => tapKey("ButtonX"),
	press: (at) => {
		steerTo(at);
		feedInput({ type: "key", key: "ButtonR2", isDown: true });
	},
	dragTo: steerTo,
	lift: () => feedInput({ type: "key", key: "ButtonR2", isDown: false }),
};

export function handFor(input: InputKind): BenchHand {
	if (input === "gamepad") return gamepadHand;
	return input === "touch"
		? pointerHand(
				(phase, x, y) => feedInput({ type: "touch", finger: 0, phase, x, y }),
				() => pressCommand("done"),
			)
		: pointerHand(
				(phase, x, y) => feedInput({ type: "mouse", phase, x, y }),
				() => tapKey("Return"),
			);
}
