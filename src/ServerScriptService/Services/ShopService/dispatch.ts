import { Capacity, type ShopCapacity } from "shared/Config/Shop";
import type { Order, OrderState, ShopState } from "shared/PlotState";
import { canDo, countSkills, workOf } from "shared/Rules/staff";
import { isExpanded } from "shared/ShopPlan";
import type { Employee, PlayerData } from "shared/Types";

export interface Move {
	readonly order: Order;
	readonly to: Extract<OrderState, "ASSIGNED_EMPLOYEE" | "ON_WAITING_TABLE" | "BACKLOG">;
	/** The employee, table slot or seat. */
	readonly spot: number;
}

export const UNSERVED: readonly OrderState[] = ["CREATED", "AT_CASHIER", "BACKLOG", "ON_WAITING_TABLE"];

export function capacityOf(owner: Pick<PlayerData, "tycoon">): ShopCapacity {
	return isExpanded(owner) ? Capacity.expanded : Capacity.basic;
}

/** Only those whom nobody serves yet count, or a second employee would never get work. */
export function hasRoomForCustomer(shop: ShopState, { seats }: ShopCapacity): boolean {
	return shop.orders.filter(({ state }) => UNSERVED.includes(state)).size() < seats + 1;
}

function freeSpot(shop: ShopState, state: OrderState, count: number): number | undefined {
	for (const spot of $range(0, count - 1)) {
		if (!shop.orders.some((order) => order.state === state && order.place.spot === spot)) return spot;
	}
	return undefined;
}

/** The least skilled idle employee who can do it, which keeps the better taught free for harder orders. */
function employeeFor(order: Order, shop: ShopState, employees: readonly Employee[]): number | undefined {
	let best: number | undefined;
	employees.forEach((employee, index) => {
		if (workOf(shop, index) || !canDo(employee, order)) return;
		if (best === undefined || countSkills(employee) < countSkills(employees[best])) best = index;
	});
	return best;
}

/**
 * The next order to move, oldest first: to staff if anyone can take it, else to the table, else to a seat.
 * `hasOrdered` says whether a customer at the cashier has finished there.
 */
export function nextMove(
	shop: ShopState,
	employees: readonly Employee[],
	capacity: ShopCapacity,
	hasOrdered: (order: Order) => boolean,
): Move | undefined {
	const waiting = shop.orders.filter(
		(order) => order.state === "BACKLOG" || (order.state === "AT_CASHIER" && hasOrdered(order)),
	);
	if (waiting.isEmpty()) return undefined;
	for (const order of waiting) {
		const employee = employeeFor(order, shop, employees);
		if (employee !== undefined) return { order, to: "ASSIGNED_EMPLOYEE", spot: employee };
	}
	const slot = freeSpot(shop, "ON_WAITING_TABLE", capacity.tableSlots);
	if (slot !== undefined) return { order: waiting[0], to: "ON_WAITING_TABLE", spot: slot };
	const standing = waiting.find(({ state }) => state === "AT_CASHIER");
	const seat = freeSpot(shop, "BACKLOG", capacity.seats);
	return standing && seat !== undefined ? { order: standing, to: "BACKLOG", spot: seat } : undefined;
}
