import { reducedMotion } from "client/State/device";

/** One movement at a time, from 0 to 1. It costs nothing at rest, and jumps to its end under reduced motion. */
export class Motion {
	private apply?: (share: number) => void;
	private seconds = 0;
	private elapsed = 0;

	play(seconds: number, apply: (share: number) => void): void {
		this.apply = apply;
		this.seconds = seconds;
		this.elapsed = reducedMotion() ? seconds : 0;
		this.tick(0);
	}

	tick(deltaSec: number): void {
		const { apply } = this;
		if (!apply) return;
		this.elapsed += deltaSec;
		if (this.elapsed >= this.seconds) this.apply = undefined;
		apply(math.min(1, this.elapsed / this.seconds));
	}
}
