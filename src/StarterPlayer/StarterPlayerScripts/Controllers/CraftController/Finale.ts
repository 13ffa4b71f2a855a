import { finaleBeat, type FinaleBeat } from "client/State/craft";
import { BenchTiming } from "shared/Config/Bench";
import type { CaseRecipe } from "shared/Types";
import type { BenchEffect } from "./Effects";
import { wallpaper } from "./glass";
import type { Stage } from "./Stage";

const BEAT_SEC: Readonly<Record<FinaleBeat, number>> = {
	turnItOn: BenchTiming.turnOnSec,
	lit: BenchTiming.litSec,
	spin: BenchTiming.spinSec,
	allDone: BenchTiming.allDoneSec,
};

/** TURN IT ON, a spin, a flash and ALL DONE. The case is already paid for, so it ends by itself. */
export class Finale {
	private elapsed = 0;

	constructor(
		readonly recipe: CaseRecipe,
		private readonly stage: Stage,
		private readonly react: (effect: BenchEffect) => void,
	) {
		finaleBeat("turnItOn");
		if (!stage.isShowingScreen()) stage.turnTo("screen");
		stage.show(recipe, { side: "screen" });
	}

	turnOn(): void {
		if (finaleBeat() !== "turnItOn") return;
		this.begin("lit");
		this.react("powerOn");
		this.stage.show(this.recipe, wallpaper(this.recipe));
		this.stage.pop();
	}

	/** Returns whether it is over. */
	tick(deltaSec: number): boolean {
		const beat = finaleBeat()!;
		this.elapsed += deltaSec;
		if (this.elapsed < BEAT_SEC[beat]) return false;
		if (beat === "turnItOn") {
			this.turnOn();
		} else if (beat === "lit") {
			this.begin("spin");
			this.react("turn");
			this.stage.turnTo(undefined, BenchTiming.spinSec, 1);
		} else if (beat === "spin") {
			this.begin("allDone");
			this.react("allDone");
			this.stage.pop();
		}
		return beat === "allDone";
	}

	private begin(beat: FinaleBeat): void {
		this.elapsed = 0;
		finaleBeat(beat);
	}
}
