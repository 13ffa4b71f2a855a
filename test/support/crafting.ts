import { Devices } from "shared/Config/Devices";
import { Patterns } from "shared/Config/Patterns";
import type { StepId } from "shared/Config/Steps";
import { nextStep, shapesFor } from "shared/Rules/craft";
import { strokeOf } from "shared/Rules/strokes";
import type { BenchJob, OrderRequest, PlayerData } from "shared/Types";
import type { Client } from "test/engine";
import { benchView, dragOnCase, pickCard, pressButton } from "./benchInput";
import { veteranSave } from "./veterans";

const MOST_DRAGS_A_STEP = 3;

/** The save of a player who has every shelf, knows the game, and left this job on the bench. */
export function saveWithJob(bench: BenchJob, level = 10): PlayerData {
	return veteranSave(level, { bench, tycoon: { patternShelf: true, stickerStock: true, glossyShelf: true } });
}

/** Waits until a step is there to be played, and returns the job. */
export function waitForStep(client: Client): BenchJob {
	const { shownJob, stepTask, stepProgress } = benchView(client);
	const job = client.world.waitUntil(() => stepTask() && stepProgress() < 1 && shownJob(), "a step to begin");
	client.settle();
	return job;
}

/** Walks to the bench and picks up the order that lies there. */
export function sitAtBench(client: Client): void {
	client.trigger("Bench");
	waitForStep(client);
}

/** Takes an order from the table by its prompt and its card, and sits down with it. */
export function takeOrderToBench(client: Client): void {
	client.trigger("Order");
	client.tap("MakeIt");
	sitAtBench(client);
}

/** Makes the tray's picks for the step in hand: as `wish` says, else as the customer asks, else something plain. */
export function pickForStep(client: Client, job: BenchJob, wish: OrderRequest = {}): void {
	const { shape, baseColor, pattern = "stripes", patternColor, sticker } = { ...job.order?.request, ...wish };
	const isRolled = Patterns.byId[pattern].tool === "roller";
	const picks: Partial<Record<StepId, string[]>> = {
		shape: [shape ?? shapesFor(job)[0]],
		paint: [baseColor ?? "skyBlue"],
		pattern: isRolled ? [pattern, patternColor ?? "snowWhite"] : [pattern],
		sticker: [sticker ?? "heart"],
	};
	for (const id of picks[nextStep(job)!] ?? []) pickCard(client, id);
}

/** Works with the tool in hand until the step is finished. */
export function finishStep(client: Client, job: BenchJob): void {
	const { shownJob, stepTask, stepProgress, toolPointer } = benchView(client);
	const isFinished = (): boolean => shownJob()?.doneSteps !== job.doneSteps || stepProgress() >= 1;
	for (const _ of $range(1, MOST_DRAGS_A_STEP)) {
		if (isFinished()) return;
		const { tool, endsWithDone } = stepTask()!;
		if (tool !== undefined) dragOnCase(client, strokeOf(tool, Devices.byId[job.recipe.device].body), isFinished);
		if (endsWithDone) pressButton(client, "Done");
	}
	assert(
		isFinished(),
		`${nextStep(job)} is stuck at ${stepProgress()}, with the tool at ${toolPointer()?.u}, ${toolPointer()?.v}`,
	);
}

/** Plays the next step to its end by raw input alone, and returns the job as it was. */
export function playStep(client: Client, wish?: OrderRequest): BenchJob {
	const job = waitForStep(client);
	pickForStep(client, job, wish);
	finishStep(client, job);
	return job;
}

/** Plays what is left of the case on the bench, and waits out its finale. */
export function makeCase(client: Client, wish?: OrderRequest): void {
	let job: BenchJob;
	do job = playStep(client, wish);
	while (job.doneSteps < job.steps.size() - 1);
	const { finaleBeat } = benchView(client);
	client.world.waitUntil(finaleBeat, "the finale to begin");
	client.world.waitUntil(() => finaleBeat() === undefined, "the finale to end");
	client.settle();
}
