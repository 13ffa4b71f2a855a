import { Events } from "server/Core/Events";
import { payPerks } from "server/Core/Perks";
import type { Session } from "server/Core/Sessions";
import { earn } from "server/Core/Wallet";
import { grantXp } from "server/Services/ProgressionService";
import { Customers, Thief } from "shared/Config/Customers";
import { InstantFinish } from "shared/Config/Economy";
import { basePay, orderXp, payout, round, stars } from "shared/Formulas";
import { hasCaseToCome, judge } from "shared/Rules/orders";
import type { BenchJob, OrderSpec, Reward } from "shared/Types";

export type Ending = Pick<Reward, "outcome" | "offer" | "isInstant">;

/** XP comes once an order, with its last case. */
export function caseXp(session: Session, order: OrderSpec): number {
	return hasCaseToCome(order) ? 0 : orderXp(order, session.data.passes.doubleXp);
}

/** Each case that gems finished costs its part of the order's XP. */
function xpShare({ followsInstant }: BenchJob, { customerType }: OrderSpec, { isInstant }: Ending): number {
	const instantCases = (followsInstant ? 1 : 0) + (isInstant ? 1 : 0);
	return 1 - ((1 - InstantFinish.xpShare) * instantCases) / Customers.byId[customerType].cases;
}

export function payForCase(session: Session, job: BenchJob, order: OrderSpec, ending: Ending): void {
	const terms = { ...judge(job, order, ending.isInstant), ...payPerks(session), offer: ending.offer };
	const base = basePay(order, ending.outcome === "thiefEscaped" ? Thief.escapedCashMult : undefined);
	const reward: Reward = {
		...payout(base, terms),
		...ending,
		customerType: order.customerType,
		look: order.look,
		pairIndex: order.pairIndex,
		recipe: job.recipe,
		stars: stars(terms),
		xp: round(caseXp(session, order) * xpShare(job, order, ending)),
		activeSec: job.activeSec,
		targetSec: job.targetSec,
	};
	earn(session, "cash", reward.cash, `order.${order.customerType}`);
	session.send("Reward", reward);
	grantXp(session, reward.xp);
	Events.orderPaid.Fire(session, reward);
}
