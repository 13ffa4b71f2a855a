import { logSuspect } from "server/Core/Net";
import type { Session } from "server/Core/Sessions";
import { type StepId, Steps } from "shared/Config/Steps";
import { applyChoice, nextStep, secondsUntilAccepted } from "shared/Rules/craft";
import type { Bench, Refusal, StepChoice } from "shared/Types";
import { benchOf, isAtBench, jobNow, setBench } from "./bench";
import { finishCase } from "./finish";

/** Refusals that lag cannot explain. */
const SUSPECT: readonly Refusal[] = ["tooFast", "badChoice", "notOwned"];

/** The order whose case each player last finished. A repeat of its last step finds the bench already clear. */
const lastFinished = new WeakMap<Session, number>();

function isRepeat(session: Session, bench: Bench | undefined, orderId: number, step: StepId): boolean {
	const index = bench?.job.steps.indexOf(step) ?? -1;
	const doneSteps = bench?.job.doneSteps ?? 0;
	if (doneSteps > 0) return index >= 0 && index < doneSteps;
	return lastFinished.get(session) === orderId && step === Steps.ids[Steps.ids.size() - 1];
}

function tryStep(session: Session, orderId: number, step: StepId, choice: StepChoice): Refusal | undefined {
	const bench = benchOf(session, orderId);
	if (isRepeat(session, bench, orderId, step)) return undefined;
	if (!bench) return "noSuchJob";
	if (nextStep(bench.job) !== step) return "wrongStep";
	if (bench.status.state !== "CRAFTING") return "putDown";
	if (!isAtBench(session)) return "awayFromBench";
	const timed = jobNow(bench);
	if (secondsUntilAccepted(session.data, timed, timed.activeSec) > 0) return "tooFast";
	const recipe = applyChoice(timed, choice, session.data);
	if (typeIs(recipe, "string")) return recipe;

	const job = { ...timed, recipe, doneSteps: timed.doneSteps + 1, stepStartSec: timed.activeSec };
	if (nextStep(job) !== undefined) {
		setBench(session, job, orderId, "CRAFTING");
	} else {
		lastFinished.set(session, orderId);
		finishCase(session, { ...bench, job });
	}
	return undefined;
}

/** Always answers, with what comes next and when, so that no client is left stuck. */
export function stepDone(session: Session, orderId: number, step: StepId, choice: StepChoice): undefined {
	const refusal = tryStep(session, orderId, step, choice);
	if (refusal !== undefined && SUSPECT.includes(refusal)) logSuspect(session.player, "StepDone", refusal);
	const bench = benchOf(session);
	const job = bench && jobNow(bench);
	session.send("StepResult", {
		step,
		refusal,
		nextStep: job && nextStep(job),
		retryInSec: job ? secondsUntilAccepted(session.data, job, job.activeSec) : 0,
	});
}
