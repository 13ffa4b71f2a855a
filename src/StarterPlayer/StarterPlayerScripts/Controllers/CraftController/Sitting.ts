import { Workspace } from "@rbxts/services";
import { Trove } from "@rbxts/trove";
import { finaleBeat, praiseWord, speedLeft, trayNudges } from "client/State/craft";
import { tr } from "client/State/language";
import { request } from "client/State/net";
import { bench, playerState } from "client/State/player";
import { toast } from "client/State/toasts";
import { paint } from "shared/CaseBuilder/palette";
import { BenchTiming } from "shared/Config/Bench";
import { Devices } from "shared/Config/Devices";
import { plotOrigin, Spots } from "shared/Config/Layout";
import { benchText, praiseWords } from "shared/Locale/bench";
import { activeSecAt } from "shared/Rules/craft";
import { stickerLimit } from "shared/Rules/materials";
import type { Point } from "shared/Rules/strokes";
import type { Bench, CaseRecipe, StepResult } from "shared/Types";
import type { Move } from "../Steps";
import { BenchCamera } from "./BenchCamera";
import { takeControls } from "./controls";
import { type BenchEffect, Effects } from "./Effects";
import { Finale } from "./Finale";
import { publishNoStep, publishWork } from "./publish";
import { Stage } from "./Stage";
import { Work } from "./Work";

/** The speed bar moves in this many steps, so that most frames write nothing. */
const SPEED_STEPS = 150;

/** One stay at the bench: it follows the server's job from step to step, and owns all that must be put back. */
export class Sitting {
	private readonly trove = new Trove();
	private readonly camera: BenchCamera;
	private readonly stage: Stage;
	private readonly effects: Effects;
	private finale?: Finale;
	private sincePraiseSec = math.huge;
	private puttingDown?: "wanted" | "sent";

	constructor(public work: Work) {
		const plot = plotOrigin(playerState().plotId);
		const folder = this.trove.add(new Instance("Folder"));
		folder.Name = "Bench";
		folder.Parent = Workspace;
		takeControls(this.trove);
		this.camera = new BenchCamera(this.trove, plot);
		this.stage = new Stage(folder, plot.mul(Spots.benchCase));
		this.effects = new Effects(folder, plot.mul(Spots.benchCase));
		this.stage.face(work.attempt.look().side);
		this.draw();
	}

	isWorking(): boolean {
		// A step that was finished while PUT DOWN is on its way would be refused.
		return !this.finale && !this.work.result && this.puttingDown !== "sent";
	}

	play(move: Move): void {
		const { work } = this;
		const isTap = move.kind === "rub" ? move.isPress : move.kind === "done";
		if (isTap) this.finale?.turnOn();
		if (!this.isWorking() || !work.play(move, (effect, at) => this.react(effect, at))) return;
		this.draw();
		if (work.result) this.praise();
	}

	undo(): void {
		if (!this.isWorking() || !this.work.attempt.undo()) return;
		this.react("undo");
		this.draw();
	}

	/** It waits for a finished step to reach the server, so that leaving the game next cannot lose it. */
	putDown(): void {
		if (!this.finale) this.puttingDown ??= "wanted";
	}

	hear(result: StepResult): void {
		const [{ work }, current] = [this, bench()];
		if (result.step !== work.step || !work.result || !current || !work.isNextFor(current)) return;
		work.handover.hear(result, Workspace.GetServerTimeNow());
		// Sending the same choice again would never do, so the step starts over.
		if (result.refusal === "badChoice" || result.refusal === "notOwned") this.begin(current);
	}

	celebrate(recipe: CaseRecipe): void {
		if (this.finale) return;
		this.puttingDown = undefined;
		publishNoStep({ ...this.work.job, recipe, doneSteps: this.work.job.steps.size() });
		this.finale = new Finale(recipe, this.stage, (effect) => this.react(effect));
	}

	react(effect: BenchEffect, at?: Point): void {
		const { job, attempt } = this.work;
		const color = paint(attempt.choice().color ?? job.recipe.baseColor);
		this.effects.play(effect, Devices.byId[job.recipe.device].body, color, at);
		if (effect === "nudge") trayNudges((count) => count + 1);
		if (effect === "full") toast(tr(benchText.stickersFull, { count: stickerLimit(playerState()) }));
	}

	/** Returns whether the player is still at the bench. */
	tick(deltaSec: number): boolean {
		this.camera.tick(deltaSec, this.finale?.recipe ?? this.work.result ?? this.work.job.recipe);
		this.stage.tick(deltaSec);
		this.sincePraiseSec += deltaSec;
		if (this.sincePraiseSec >= BenchTiming.praiseSec) praiseWord(undefined);

		const { work } = this;
		const current = bench();
		if (this.finale) {
			if (!this.finale.tick(deltaSec)) return true;
		} else if (current && work.isNextFor(current)) {
			return this.keepUp(current);
		} else if (work.result && work.isLast()) {
			this.celebrate(work.result);
			return true;
		} else if (this.sincePraiseSec < BenchTiming.nextStepSec) {
			return true;
		}
		if (current?.status.state !== "CRAFTING") return false;
		this.begin(current);
		return true;
	}

	destroy(): void {
		this.trove.destroy();
		publishNoStep();
		praiseWord(undefined);
		finaleBeat(undefined);
	}

	private keepUp({ job, status }: Bench): boolean {
		const { work } = this;
		const now = Workspace.GetServerTimeNow();
		speedLeft(
			math.max(0, math.ceil((1 - activeSecAt(job, status, now) / job.targetSec) * SPEED_STEPS) / SPEED_STEPS),
		);
		if (work.result) {
			const isDue = work.handover.isDue(playerState(), job, status, now);
			if (isDue) request("StepDone", work.orderId, work.step, work.attempt.choice());
		} else if (this.puttingDown === "wanted") {
			this.puttingDown = "sent";
			request("PutDown", work.orderId);
		}
		return status.state === "CRAFTING";
	}

	private begin(current: Bench): void {
		this.finale = undefined;
		finaleBeat(undefined);
		this.work = new Work(current);
		this.react("turn");
		this.stage.turnTo(this.work.attempt.look().side);
		this.draw();
	}

	private praise(): void {
		const { attempt, step } = this.work;
		const { tool, praise = praiseWords[step] } = attempt.task();
		this.sincePraiseSec = 0;
		praiseWord(praise);
		this.react("praise");
		this.stage.pop();
		if (tool !== undefined && !playerState().seenTips[tool]) request("SeeTip", tool);
	}

	private draw(): void {
		const { job, attempt, result } = this.work;
		const look = attempt.look();
		if (result) this.stage.show(result, { side: look.side === "screen" ? look.side : undefined });
		else this.stage.show(job.recipe, look);
		publishWork(this.work);
	}
}
