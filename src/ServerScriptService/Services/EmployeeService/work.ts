import { Events } from "server/Core/Events";
import { payPerks } from "server/Core/Perks";
import type { Session } from "server/Core/Sessions";
import { emit, findOrder, moveOrder, secondsInState, shopOf } from "server/Core/Shops";
import { earn, spend } from "server/Core/Wallet";
import { autoCraft } from "server/Services/OrderService/autoCraft";
import { caseXp } from "server/Services/OrderService/pay";
import { grantXp } from "server/Services/ProgressionService";
import { chance } from "shared/Chance";
import { Customers } from "shared/Config/Customers";
import { RUSH_GEMS_PER_ORDER } from "shared/Config/Economy";
import { Employees, QualityTiers, SpeedTiers } from "shared/Config/Employees";
import { basePay, payout, type PayTerms, staffShare, stars } from "shared/Formulas";
import type { Order } from "shared/PlotState";
import { hasCaseToCome, meetsRequest } from "shared/Rules/orders";
import { workOf } from "shared/Rules/staff";
import type { Refusal } from "shared/Types";

const random = new Random();

/** How each case of an employee's order will turn out, by employee. It is rolled on assignment, so Rush buys only time. */
const outcomes = new WeakMap<Session, Map<number, PayTerms[]>>();

export function assign(session: Session, order: Order, employee: number): void {
	const { speed, quality } = session.data.employees[employee];
	const { workSec, speedBonusChance } = SpeedTiers[speed - 1];
	const rolls: PayTerms[] = [];
	for (const _ of $range(1, Customers.byId[order.customerType].cases)) {
		rolls.push({
			matched: chance(random, QualityTiers[quality - 1].matchBonusChance),
			fast: chance(random, speedBonusChance),
		});
	}
	outcomes.set(session, (outcomes.get(session) ?? new Map<number, PayTerms[]>()).set(employee, rolls));
	emit(session, { kind: "assigned", id: order.id, employee, workSec });
}

function finishCase(session: Session, order: Order): void {
	const employee = order.place.spot;
	const roll = outcomes.get(session)!.get(employee)!.shift()!;
	const recipe = autoCraft(order, session.data, roll.matched, random);
	// Whoever asked for nothing is pleased with anything.
	const terms = { ...roll, matched: meetsRequest(recipe, order.request), ...payPerks(session) };
	emit(session, { kind: "finished", id: order.id, recipe, stars: stars(terms) });
	moveOrder(session, order.id, hasCaseToCome(order) ? "EMPLOYEE_WORKING" : "PICKUP");

	const { cash, xp } = staffShare(payout(basePay(order), terms).cash, caseXp(session, order));
	earn(session, "cash", cash, `staff.${order.customerType}`);
	session.send("StaffPaid", { employee, cash, xp });
	grantXp(session, xp);
	Events.staffPaid.Fire(session);
}

export function advanceWork(session: Session): void {
	for (const order of shopOf(session).state.orders) {
		if (order.state === "ASSIGNED_EMPLOYEE" && secondsInState(order) >= Employees.walkToBenchSec) {
			moveOrder(session, order.id, "EMPLOYEE_WORKING");
		} else if (order.state === "EMPLOYEE_WORKING" && secondsInState(order) >= order.workSec!) {
			finishCase(session, order);
		}
	}
}

/** Finishes one employee's order at once, or with no employee named, everyone's. */
export function rush(session: Session, employee: unknown): Refusal | undefined {
	const orders = session.data.employees.mapFiltered((_, index) =>
		employee === undefined || employee === index ? workOf(shopOf(session).state, index) : undefined,
	);
	if (orders.isEmpty()) return "nobodyWorking";
	const refusal = spend(session, "gems", orders.size() * RUSH_GEMS_PER_ORDER, "rushStaff");
	if (refusal !== undefined) return refusal;
	for (const order of orders) {
		finishCase(session, order);
		if (hasCaseToCome(order)) finishCase(session, findOrder(session, order.id)!);
	}
	return undefined;
}
