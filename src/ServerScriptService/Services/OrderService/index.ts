import { handle } from "server/Core/Net";
import { allSessions, type Service, type Session } from "server/Core/Sessions";
import { addOrder, findOrder } from "server/Core/Shops";
import { sellForGems } from "server/Core/Wallet";
import type { DeviceId } from "shared/Config/Devices";
import { Shop } from "shared/Config/Shop";
import { type StepId, Steps } from "shared/Config/Steps";
import { nextStep } from "shared/Rules/craft";
import { ownsDevice, ownsStep } from "shared/Rules/materials";
import { every } from "shared/Ticks";
import type { BenchJob, Refusal } from "shared/Types";
import { benchOf, clearBench, FREESTYLE_ID, isAtBench, jobNow, newJob, setBench, setBenchState } from "./bench";
import { answerOffer, expireWait, finishInstantly, stopThief, unansweredEnding } from "./finish";
import { payForCase } from "./pay";
import { stepDone } from "./steps";

function takeOrder(session: Session, orderId: number): Refusal | undefined {
	if (benchOf(session, orderId)) return undefined;
	const order = findOrder(session, orderId);
	if (order?.state !== "ON_WAITING_TABLE") return "orderGone";
	if (benchOf(session)) return "benchBusy";
	const { customerType, look, device, steps, request, pairIndex } = order;
	const job = newJob(device, steps, session.data.level, { customerType, look, device, steps, request, pairIndex });
	setBench(session, job, orderId, "TAKEN_BY_PLAYER");
	return undefined;
}

function startFreestyle(session: Session, device: DeviceId, extras: readonly StepId[]): Refusal | undefined {
	if (benchOf(session)) return "benchBusy";
	if (!ownsDevice(session.data, device)) return "levelTooLow";
	if (!extras.every((step) => ownsStep(session.data, step))) return "needsShelf";
	if (!isAtBench(session)) return "awayFromBench";
	const steps = Steps.ids.filter((step) => !Steps.byId[step].extra || extras.includes(step));
	setBench(session, newJob(device, steps, session.data.level), FREESTYLE_ID, "CRAFTING");
	return undefined;
}

function discardFreestyle(session: Session): Refusal | undefined {
	if (!benchOf(session, FREESTYLE_ID)) return "noSuchJob";
	clearBench(session, FREESTYLE_ID, "LEAVE");
	return undefined;
}

function pickUp(session: Session, orderId: number): Refusal | undefined {
	const bench = benchOf(session, orderId);
	if (!bench || nextStep(bench.job) === undefined) return "noSuchJob";
	if (!isAtBench(session)) return "awayFromBench";
	setBenchState(session, bench, "CRAFTING");
	return undefined;
}

function putDown(session: Session, orderId: number): Refusal | undefined {
	const bench = benchOf(session, orderId);
	if (!bench) return "noSuchJob";
	if (bench.status.state === "CRAFTING") setBenchState(session, bench, "PUT_DOWN_ON_BENCH");
	return undefined;
}

function watchBench(session: Session): void {
	const bench = benchOf(session);
	if (!bench) return;
	// Dying, resetting and teleporting all come down to not being there.
	if (bench.status.state === "CRAFTING" && !isAtBench(session)) setBenchState(session, bench, "PUT_DOWN_ON_BENCH");
	else expireWait(session, bench);
}

/** Pays for a finished case whose thief or Rich Kid nobody is left to answer. Returns whether there was one. */
function settleAbandoned(session: Session, job: BenchJob): boolean {
	if (!job.order || nextStep(job) !== undefined) return false;
	session.set("bench", undefined);
	payForCase(session, job, job.order, unansweredEnding(job));
	return true;
}

export const OrderService: Service = {
	start: () => {
		handle("TakeOrder", takeOrder);
		handle("StartFreestyle", startFreestyle);
		handle("DiscardFreestyle", discardFreestyle);
		handle("StartCraft", pickUp);
		handle("Resume", pickUp);
		handle("PutDown", putDown);
		handle("StepDone", stepDone);
		handle("StopThief", stopThief);
		handle("RichKidAccept", (session, orderId) => answerOffer(session, orderId, false));
		handle("RichKidHaggle", (session, orderId) => answerOffer(session, orderId, true));
		sellForGems("instant", finishInstantly);
		every("Benches", Shop.tickSec, () => allSessions().forEach(watchBench));
	},
	onJoin: (session) => {
		const job = session.data.bench;
		// A finished case is only ever in the save of a server that crashed.
		if (!job || settleAbandoned(session, job)) return;
		setBench(session, job, job.order ? addOrder(session, job.order) : FREESTYLE_ID, "PUT_DOWN_ON_BENCH");
	},
	onLeave: (session) => {
		const bench = benchOf(session);
		if (bench && !settleAbandoned(session, bench.job)) session.set("bench", jobNow(bench));
	},
};
