import { Workspace } from "@rbxts/services";
import type { Session } from "server/Core/Sessions";
import { emit } from "server/Core/Shops";
import { spend } from "server/Core/Wallet";
import { addToAlbum } from "server/Services/AfkService";
import { chance, pick } from "shared/Chance";
import { FINALE_SEC } from "shared/Config/Bench";
import { type CustomerId, RichKid, Thief } from "shared/Config/Customers";
import { InstantFinish } from "shared/Config/Economy";
import { Shop } from "shared/Config/Shop";
import { instantFinishGems, stars } from "shared/Formulas";
import type { OrderState } from "shared/PlotState";
import { hasCaseToCome, judge, secondOfPair } from "shared/Rules/orders";
import type { Bench, BenchJob, BenchState, Refusal } from "shared/Types";
import { craftTheRest } from "./autoCraft";
import { benchOf, clearBench, jobNow, newJob, setBench, setBenchState } from "./bench";
import { type Ending, payForCase } from "./pay";

const random = new Random();

/** Gems buy nothing random. */
const INSTANT_ENDINGS: Readonly<Partial<Record<CustomerId, Ending>>> = {
	thief: { outcome: "thiefCaught" },
	richKid: { offer: InstantFinish.richKidOffer },
};

/** How a finished case is paid when its player does nothing more, or has gone. */
export function unansweredEnding({ order, offer }: BenchJob): Ending {
	return order?.customerType === "thief" ? { outcome: "thiefEscaped" } : { offer };
}

/** The bench is cleared first, so that nothing that hears of the pay can be paid again. */
function settle(session: Session, { job, status }: Bench, ending: Ending, customerState: OrderState): void {
	clearBench(session, status.orderId, customerState);
	payForCase(session, job, job.order!, ending);
}

/** A thief's or a Rich Kid's case stays on the bench, and so in the save, until it is paid. */
export function finishCase(session: Session, bench: Bench, isInstant?: true): void {
	const { job } = bench;
	const { order } = job;
	const { orderId } = bench.status;
	addToAlbum(session, job.recipe);
	if (!order) return clearBench(session, orderId, "LEAVE");

	emit(session, { kind: "finished", id: orderId, recipe: job.recipe, stars: stars(judge(job, order, isInstant)) });
	if (hasCaseToCome(order)) {
		const twin = newJob(order.device, order.steps, session.data.level, secondOfPair(order, job.recipe));
		// Its clock starts at once, while the player still watches the first one's finale.
		const targetSec = twin.targetSec + FINALE_SEC;
		setBench(session, { ...twin, targetSec, followsInstant: isInstant }, orderId, "CRAFTING");
		payForCase(session, job, order, { isInstant });
	} else if (isInstant) {
		settle(session, bench, { ...INSTANT_ENDINGS[order.customerType], isInstant }, "PICKUP");
	} else if (order.customerType === "thief") {
		setBench(session, job, orderId, "THIEF_GRAB");
	} else if (order.customerType === "richKid") {
		setBench(session, { ...job, offer: pick(random, RichKid.offers) }, orderId, "OFFER");
	} else {
		settle(session, bench, {}, "PICKUP");
	}
}

export function finishInstantly(session: Session, orderId: unknown, pairIndex = 1): Refusal | undefined {
	const bench = typeIs(orderId, "number") ? benchOf(session, orderId) : undefined;
	const order = bench?.job.order;
	if (!bench || !order) return "noSuchJob";
	if (pairIndex !== (order.pairIndex ?? 1)) return "tooLate";
	if (bench.status.state !== "CRAFTING") return bench.job.doneSteps < order.steps.size() ? "putDown" : "tooLate";
	const refusal = spend(session, "gems", instantFinishGems(order.steps), "instantFinish");
	if (refusal !== undefined) return refusal;
	const job = {
		...jobNow(bench),
		doneSteps: order.steps.size(),
		recipe: craftTheRest(bench.job, order, session.data, random),
	};
	finishCase(session, { ...bench, job }, true);
	return undefined;
}

const WAIT_SEC: Readonly<Partial<Record<BenchState, number>>> = {
	THIEF_GRAB: Shop.thiefGrabSec,
	THIEF_RUN: Thief.chaseSec + Thief.lagGraceSec,
	OFFER: RichKid.answerSec,
};

function isOverdue({ status }: Bench): boolean {
	return Workspace.GetServerTimeNow() - status.since > (WAIT_SEC[status.state] ?? math.huge);
}

/** Moves a thief or a Rich Kid on once their time is up. */
export function expireWait(session: Session, bench: Bench): void {
	if (!isOverdue(bench)) return;
	const { state } = bench.status;
	if (state === "THIEF_GRAB") setBenchState(session, bench, "THIEF_RUN");
	else settle(session, bench, unansweredEnding(bench.job), state === "OFFER" ? "PICKUP" : "LEAVE");
}

export function stopThief(session: Session, orderId: number): Refusal | undefined {
	const bench = benchOf(session, orderId);
	if (bench?.status.state === "THIEF_GRAB") return "tooFast";
	if (bench?.status.state !== "THIEF_RUN" || isOverdue(bench)) return "tooLate";
	settle(session, bench, { outcome: "thiefCaught" }, "THIEF_CAUGHT");
	return undefined;
}

export function answerOffer(session: Session, orderId: number, haggles: boolean): Refusal | undefined {
	const bench = benchOf(session, orderId);
	const offer = bench?.job.offer;
	if (!bench || offer === undefined) return "tooLate";
	let ending: Ending = { offer };
	if (haggles) {
		const isWon = chance(random, RichKid.haggleChance);
		ending = isWon ? { offer: offer * RichKid.haggleMult, outcome: "haggleWon" } : { offer, outcome: "haggleLost" };
	}
	settle(session, bench, ending, "PICKUP");
	return undefined;
}
