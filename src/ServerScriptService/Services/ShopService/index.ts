import { Events } from "server/Core/Events";
import { allSessions, type Service, type Session } from "server/Core/Sessions";
import { emit, moveOrder, requestPump, secondsInState, shopOf } from "server/Core/Shops";
import { assign } from "server/Services/EmployeeService";
import { Shop } from "shared/Config/Shop";
import type { Order, OrderState } from "shared/PlotState";
import { every } from "shared/Ticks";
import { capacityOf, nextMove } from "./dispatch";
import { Spawner } from "./Spawner";

/** The states that end by themselves: after how long, and what follows. With no `becomes`, the customer is gone. */
const TIMED: Readonly<Partial<Record<OrderState, { readonly seconds: number; readonly becomes?: OrderState }>>> = {
	CREATED: { seconds: Shop.walkInSec, becomes: "AT_CASHIER" },
	PICKUP: { seconds: Shop.pickupSec, becomes: "LEAVE" },
	THIEF_CAUGHT: { seconds: Shop.thiefCaughtSec, becomes: "LEAVE" },
	LEAVE: { seconds: Shop.leaveSec },
};

interface Floor {
	readonly spawner: Spawner;
	/** How many orders the last pump left on the table. */
	onTable: number;
}

const floors = new Map<Session, Floor>();

function hasOrdered(order: Order): boolean {
	return secondsInState(order) >= Shop.cashierSec;
}

function pump(session: Session): void {
	const floor = floors.get(session);
	if (!floor) return;
	const shop = shopOf(session);
	const capacity = capacityOf(session.data);
	for (;;) {
		const move = nextMove(shop.state, session.data.employees, capacity, hasOrdered);
		if (!move) break;
		if (move.to === "ASSIGNED_EMPLOYEE") assign(session, move.order, move.spot);
		else moveOrder(session, move.order.id, move.to, move.spot);
	}
	// A slot was freed, and the backlog had nothing to fill it with.
	const onTable = shop.state.orders.filter(({ state }) => state === "ON_WAITING_TABLE").size();
	if (onTable < floor.onTable) floor.spawner.hurry();
	floor.onTable = onTable;
}

function tick(session: Session): void {
	for (const order of shopOf(session).state.orders) {
		const timed = TIMED[order.state];
		if (order.state === "AT_CASHIER" && hasOrdered(order)) requestPump(session);
		if (!timed || secondsInState(order) < timed.seconds) continue;
		if (timed.becomes !== undefined) moveOrder(session, order.id, timed.becomes);
		else emit(session, { kind: "left", id: order.id });
	}
	floors.get(session)?.spawner.tick(os.clock());
}

export const ShopService: Service = {
	start: () => {
		Events.pumpWanted.Connect(pump);
		Events.built.Connect((session) => requestPump(session));
		every("Shops", Shop.tickSec, () => allSessions().forEach(tick));
	},
	onJoin: (session) => {
		floors.set(session, { spawner: new Spawner(session), onTable: 0 });
	},
	onLeave: (session) => {
		floors.delete(session);
	},
};
