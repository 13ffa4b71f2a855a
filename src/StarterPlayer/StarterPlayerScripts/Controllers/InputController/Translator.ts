import { BenchControls, MiniGames } from "shared/Config/Bench";
import type { Point } from "shared/Rules/strokes";
import { APPLY_KEY } from "./bindings";
import { Fingers } from "./Fingers";
import { Keys } from "./Keys";
import type { Area, Emit, InputKind, Phase, Pointer, RawInput } from "./types";

/** A stick's tilt beyond the dead zone, from 0 to 1. */
function liveTilt(x: number, y: number): Vector2 {
	const { stickDeadZone } = BenchControls;
	const raw = new Vector2(x, y);
	if (raw.Magnitude <= stickDeadZone) return Vector2.zero;
	return raw.Unit.mul(math.min(1, (raw.Magnitude - stickDeadZone) / (1 - stickDeadZone)));
}

function onCase({ u, v }: Point): Point {
	return { u: math.clamp(u, 0, 1), v: math.clamp(v, 0, 1) };
}

/** Raw input in, gestures out. All devices share one pointer, which belongs to whichever pressed last. */
export class Translator {
	private pointer: Pointer = { u: 0.5, v: 0.5, isPressed: false };
	private holder?: InputKind;
	private moveTilt = Vector2.zero;
	private turnTilt = 0;
	private lastThrow = Vector2.zero;
	private readonly keys: Keys;
	private readonly fingers: Fingers;

	constructor(
		private readonly caseArea: () => Area,
		private readonly emit: Emit,
	) {
		this.keys = new Keys(emit);
		this.fingers = new Fingers(emit);
	}

	feed(input: RawInput): void {
		if (input.type === "touch") {
			const isPointer = this.fingers.track(input.finger, input.phase, new Vector2(input.x, input.y));
			if (isPointer) this.point("touch", input.phase, this.pointAt(input.x, input.y));
		} else if (input.type === "mouse") {
			this.point("mouse", input.phase, this.pointAt(input.x, input.y));
		} else if (input.type === "wheel") {
			this.emit({ kind: "adjust", grow: input.notches * MiniGames.sticker.growStep, turn: 0 });
		} else if (input.type === "stick") {
			if (input.side === "left") this.tilt(liveTilt(input.x, input.y));
			else this.turnTilt = liveTilt(input.x, 0).X;
		} else if (input.key === APPLY_KEY) {
			this.point("gamepad", input.isDown ? "down" : "up", onCase(this.pointer));
		} else if (input.isDown) {
			this.keys.press(input.key);
		} else {
			this.keys.release(input.key);
		}
	}

	tick(deltaSec: number): void {
		this.keys.tick(deltaSec);
		if (this.turnTilt !== 0) {
			this.emit({ kind: "adjust", grow: 0, turn: this.turnTilt * BenchControls.turnDegreesPerSec * deltaSec });
		}
		if (this.moveTilt.Magnitude === 0) return;
		// Unlike a mouse, a stick is never moved by accident, so it takes the pointer without a press.
		if (this.holder !== "gamepad") this.lift();
		const { width, height } = this.caseArea();
		const pixels = this.moveTilt.mul(BenchControls.cursorSpeed * math.max(width, height) * deltaSec);
		const { u, v } = this.pointer;
		this.point("gamepad", "move", onCase({ u: u + pixels.X / width, v: v - pixels.Y / height }));
	}

	private pointAt(x: number, y: number): Point {
		const area = this.caseArea();
		return { u: (x - area.x) / area.width, v: (y - area.y) / area.height };
	}

	private tilt(tilt: Vector2): void {
		this.moveTilt = tilt;
		if (tilt.Magnitude < BenchControls.waggleTilt) return;
		// With the trigger held, turning round already counts as a new pass.
		if (tilt.Dot(this.lastThrow) < 0 && this.holder !== "gamepad") this.emit({ kind: "shake" });
		this.lastThrow = tilt;
	}

	/** Keeps a stroke from being drawn between one device's place and the next one's. */
	private lift(): void {
		if (this.holder !== undefined) this.point(this.holder, "up", this.pointer);
	}

	private point(device: InputKind, phase: Phase, { u, v }: Point): void {
		if (this.holder !== undefined && (this.holder !== device || phase === "down")) {
			if (phase !== "down") return;
			this.lift();
		}
		if (phase !== "move") this.holder = phase === "down" ? device : undefined;
		this.pointer = { u, v, isPressed: this.holder !== undefined };
		this.emit({ kind: "point", pointer: this.pointer });
	}
}
