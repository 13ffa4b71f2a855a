import type { InputKind } from "client/Controllers/InputController";
import type { Material } from "client/Controllers/Steps";
import { isRequested, owns } from "client/Controllers/Steps/materials";
import { isAtBench, shownJob, stepProgress, stepTask } from "client/State/craft";
import { playerState } from "client/State/player";
import { pick } from "shared/Chance";
import { Devices } from "shared/Config/Devices";
import { nextStep } from "shared/Rules/craft";
import { distanceBetween, type Point, strokeOf } from "shared/Rules/strokes";
import type { BenchJob } from "shared/Types";
import { type BenchHand, DRAG_SPEED, handFor } from "./benchHand";
import { HumanPace } from "shared/Config/HumanPace";

export interface BenchOptions {
	readonly input: InputKind;
	/** `fast` never pauses. `human` takes a typical player's time over each step. */
	readonly pace: "fast" | "human";
	/** Picks whatever the customer left open. */
	readonly random: Random;
}

const POLL_SEC = 0.1;

function isInHand(job: BenchJob): boolean {
	return shownJob() === job && stepTask() !== undefined && stepProgress() < 1;
}

function choose(job: BenchJob, tray: readonly Material[], random: Random): Material {
	const { kind } = tray[tray.size() - 1];
	const usable = tray.filter((material) => material.kind === kind && owns(playerState(), material));
	return usable.find((material) => isRequested(job, material)) ?? pick(random, usable);
}

function secondsToDrag(path: readonly Point[]): number {
	return path.reduce((total, to, index) => total + distanceBetween(path[math.max(0, index - 1)], to), 0) / DRAG_SPEED;
}

function drag(job: BenchJob, path: readonly Point[], hand: BenchHand): void {
	hand.press(path[0]);
	for (const point of path) if (isInHand(job)) hand.dragTo(point);
	hand.lift();
}

/** Any pause comes before the work, which costs nothing to run and lets the step end at about `deadline`. */
function playStep(job: BenchJob, hand: BenchHand, random: Random, deadline: number): void {
	const pauseUntil = (time: number): unknown => time > os.clock() && task.wait(time - os.clock());
	while (isInHand(job)) {
		const { tool, tray, endsWithDone } = stepTask()!;
		if (tool === undefined) {
			if (nextStep(job) === "shape") pauseUntil(deadline);
			if (isInHand(job)) hand.pick(choose(job, tray!, random));
			task.wait();
			continue;
		}
		const path = strokeOf(tool, Devices.byId[job.recipe.device].body);
		pauseUntil(deadline - secondsToDrag(path));
		drag(job, path, hand);
		if (endsWithDone) hand.done();
	}
}

/**
 * Makes what is on the bench as the customer asked, the Old Club's second case too, and yields until the bench
 * closes. It returns at once if the player is not at the bench.
 */
export function playBench({ input, pace, random }: BenchOptions): void {
	const hand = handFor(input);
	let deadline = os.clock();
	while (isAtBench()) {
		const job = shownJob();
		if (job && isInHand(job)) {
			if (job.doneSteps === 0) deadline = os.clock();
			if (pace === "human")
				deadline += HumanPace.stepSec[nextStep(job)!] * Devices.byId[job.recipe.device].timeFactor;
			playStep(job, hand, random, deadline);
		}
		task.wait(POLL_SEC);
	}
}
