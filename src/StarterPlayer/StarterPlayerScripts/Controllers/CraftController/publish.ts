import { batch } from "@rbxts/charm";
import * as craft from "client/State/craft";
import type { BenchJob } from "shared/Types";
import type { Material } from "../Steps";
import { isRequested } from "../Steps/materials";
import type { Work } from "./Work";

/** What was asked for, or else the first thing on offer. A tray may start with the way back to another. */
function firstLook(job: BenchJob, tray: readonly Material[]): number {
	const { kind } = tray[tray.size() - 1];
	const wanted = tray.findIndex((material) => material.kind === kind && isRequested(job, material));
	return wanted >= 0 ? wanted : tray.findIndex((material) => material.kind === kind);
}

/** Tells the screen how the step stands. Atoms that do not change wake nobody. */
export function publishWork({ job, attempt }: Work): void {
	batch(() => {
		const task = attempt.task();
		if (task.tray && task.tray !== craft.stepTask()?.tray) craft.trayIndex(firstLook(job, task.tray));
		craft.shownJob(job);
		craft.stepTask(task);
		craft.stepChoice(attempt.choice());
		craft.stepProgress(attempt.progress());
		craft.canUndo(attempt.canUndo());
	});
}

/** For the finale, or with no job for leaving the bench. */
export function publishNoStep(job?: BenchJob): void {
	batch(() => {
		craft.shownJob(job);
		craft.stepTask(undefined);
		craft.stepChoice({});
		craft.canUndo(false);
	});
}
