import { MiniGames } from "shared/Config/Bench";
import { distanceBetween, type Point } from "shared/Rules/strokes";
import type { Pointer } from "../InputController/types";
import type { Move } from "./MiniGame";

interface Drag {
	readonly start: Point;
	furthest: Point;
	last: Point;
}

/** Cuts a pointer's drags into passes, so that scrubbing to and fro counts like lifting between strokes. */
export class Passes {
	private count = 0;
	private drag?: Drag;

	follow(pointer: Pointer): Move | undefined {
		const { drag } = this;
		if (!pointer.isPressed) {
			this.drag = undefined;
			return drag && { kind: "release" };
		}
		if (!drag) return this.rub(this.begin(pointer, pointer), pointer, true);

		const gain = distanceBetween(drag.start, pointer) - distanceBetween(drag.start, drag.furthest);
		if (gain < -MiniGames.turnBack) return this.rub(this.begin(drag.furthest, pointer), pointer, false, drag.last);
		if (gain > 0) drag.furthest = pointer;
		return this.rub(drag, pointer, false);
	}

	private begin(start: Point, at: Point): Drag {
		this.count += 1;
		return (this.drag = { start, furthest: at, last: at });
	}

	private rub(drag: Drag, to: Point, isPress: boolean, from = drag.last): Move {
		drag.last = to;
		return { kind: "rub", from, to, pass: this.count, passStart: drag.start, isPress };
	}
}
