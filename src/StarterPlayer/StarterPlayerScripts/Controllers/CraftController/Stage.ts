import { easing } from "@rbxts/ripple";
import { backOf, buildModel } from "shared/CaseBuilder";
import { BenchTiming } from "shared/Config/Bench";
import { packRecipe } from "shared/Rules/packedRecipe";
import type { CaseRecipe } from "shared/Types";
import type { Look } from "../Steps";
import { Canvas } from "./Canvas";
import { Motion } from "./Motion";
import { addLamp } from "./lamp";

/** How far the case jumps towards the camera when a step is finished, in studs. */
const POP_STUDS = 0.9;
const POP_SEC = 0.45;

interface Shown {
	readonly key: string;
	readonly model: Model;
	readonly canvas: Canvas;
}

/** The case that floats over the bench: what it looks like, and how it moves. */
export class Stage {
	private shown?: Shown;
	/** While the case turns away, what it will look like when it comes round. */
	private waiting?: () => void;
	private isTurningAway = false;
	private degrees = 0;
	private lift = 0;
	private readonly turning = new Motion();
	private readonly popping = new Motion();

	constructor(
		private readonly folder: Folder,
		private readonly rest: CFrame,
	) {
		addLamp(folder, rest);
	}

	show(recipe: CaseRecipe, look: Look): void {
		if (this.isTurningAway) this.waiting = () => this.show(recipe, look);
		else this.caseFor(recipe, look.side).canvas.draw(look);
	}

	/** Turns to a side, all the way round if it is the one that shows. Changes wait until they cannot be seen. */
	turnTo(side: Look["side"], seconds: number = BenchTiming.turnSec, extraTurns = 0): void {
		const from = this.degrees % 360;
		const facing = side === "screen" ? 180 : 0;
		const to = (facing > from ? facing : facing + 360) + extraTurns * 360;
		this.isTurningAway = true;
		this.turning.play(seconds, (share) => {
			this.degrees = from + (to - from) * easing.quadInOut(share);
			if (this.isTurningAway && this.degrees >= math.max(to - 180, (from + to) / 2)) {
				this.isTurningAway = false;
				this.waiting?.();
				this.waiting = undefined;
			}
			this.pose();
		});
	}

	/** For a case that is picked up in the middle of a step. */
	face(side: Look["side"]): void {
		this.degrees = side === "screen" ? 180 : 0;
	}

	isShowingScreen(): boolean {
		return this.degrees % 360 === 180;
	}

	pop(): void {
		this.popping.play(POP_SEC, (share) => {
			this.lift = POP_STUDS * (1 - easing.bounceOut(share));
			this.pose();
		});
	}

	tick(deltaSec: number): void {
		this.turning.tick(deltaSec);
		this.popping.tick(deltaSec);
		this.shown?.canvas.tick(deltaSec);
	}

	private pose(): void {
		const turn = CFrame.Angles(0, math.rad(this.degrees), 0);
		this.shown?.model.PivotTo(this.rest.mul(new CFrame(0, 0, -this.lift)).mul(turn));
	}

	private caseFor(recipe: CaseRecipe, side: Look["side"]): Shown {
		const key = `${side} ${packRecipe(recipe)}`;
		if (this.shown?.key === key) return this.shown;
		this.shown?.model.Destroy();
		// No case at the bench is seen twice, so the cache would only add a copy.
		const model = buildModel(recipe, "full");
		if (side === "noCase") {
			for (const part of model.GetChildren()) if (part.IsA("BasePart")) part.Transparency = 1;
			backOf(model).ClearAllChildren();
		}
		this.shown = { key, model, canvas: new Canvas(model, recipe, side) };
		this.pose();
		model.Parent = this.folder;
		return this.shown;
	}
}
