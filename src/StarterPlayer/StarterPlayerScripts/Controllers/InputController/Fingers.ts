import type { Emit, Phase } from "./types";

interface Finger {
	readonly id: number;
	at: Vector2;
}

/** Fingers closer than this, in pixels, give a pinch no steady size or angle. */
const MIN_SPREAD = 8;

/** The first finger down is the pointer. A second one only pinches and twists, and any more are ignored. */
export class Fingers {
	private first?: Finger;
	private second?: Finger;

	constructor(private readonly emit: Emit) {}

	/** Returns whether this finger is the pointer. */
	track(id: number, phase: Phase, at: Vector2): boolean {
		if (phase === "down") {
			if (!this.first) this.first = { id, at };
			else this.second ??= { id, at };
		}
		const isPointer = this.first?.id === id;
		const finger = isPointer ? this.first : this.second;
		if (finger?.id !== id) return false;

		const before = this.spread();
		finger.at = at;
		if (phase === "up") {
			this.second = undefined;
			if (isPointer) this.first = undefined;
		}
		const after = this.spread();
		if (before && after) {
			const turn = math.deg(math.atan2(before.X * after.Y - before.Y * after.X, before.Dot(after)));
			this.emit({ kind: "adjust", grow: math.log(after.Magnitude / before.Magnitude), turn, isPinch: true });
		}
		return isPointer;
	}

	private spread(): Vector2 | undefined {
		const spread = this.first && this.second?.at.sub(this.first.at);
		return spread && spread.Magnitude >= MIN_SPREAD ? spread : undefined;
	}
}
