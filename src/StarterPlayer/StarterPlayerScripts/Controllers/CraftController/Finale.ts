import { finaleBeat, type FinaleBeat } from "client/State/craft";
import { bodyBlob, dot } from "shared/CaseBuilder/blobs";
import { paint, WHITE } from "shared/CaseBuilder/palette";
import { BenchTiming } from "shared/Config/Bench";
import { Devices } from "shared/Config/Devices";
import type { CaseRecipe } from "shared/Types";
import type { Look } from "../Steps";
import type { BenchEffect } from "./Effects";
import type { Stage } from "./Stage";

const BEAT_SEC: Readonly<Record<FinaleBeat, number>> = {
	turnItOn: BenchTiming.turnOnSec,
	lit: BenchTiming.litSec,
	spin: BenchTiming.spinSec,
	allDone: BenchTiming.allDoneSec,
};

/** A smile on a wallpaper in the case's colour. */
function wallpaper({ device, baseColor }: CaseRecipe): Look {
	const { body } = Devices.byId[device];
	const glow = bodyBlob(body, paint(baseColor).Lerp(WHITE, 0.35));
	const rings = [4.2, 3.1, 2].map((size) => ({ ...dot(glow.x, glow.y, size * body.stickerSize, WHITE), fade: 0.75 }));
	return { side: "screen", marks: [glow, ...rings], stickers: [{ id: "smiley", u: 0.5, v: 0.5, s: 1.4, r: 0 }] };
}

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
