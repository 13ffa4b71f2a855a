import { hasCaseToCome, secondOfPair } from "shared/Rules/orders";
import {
	type Area,
	EMPTY_SHOP,
	NEXT_STATES,
	type Order,
	type OrderState,
	type Place,
	type ShopState,
	type TimedEvent,
} from "./model";

const STREET: Place = { area: "street", spot: 0 };
const CASHIER: Place = { area: "cashier", spot: 0 };

/** Where each state sends the customer. In the others they stay where they are. */
const DESTINATIONS: Readonly<Partial<Record<OrderState, Area>>> = {
	BACKLOG: "seat",
	ON_WAITING_TABLE: "table",
	ASSIGNED_EMPLOYEE: "staff",
	TAKEN_BY_PLAYER: "bench",
	PUT_DOWN_ON_BENCH: "bench",
	THIEF_RUN: "street",
	LEAVE: "street",
};

function move(order: Order, state: OrderState, spot: number, now: number): Order {
	if (!NEXT_STATES[order.state].includes(state)) error(`An order cannot go from ${order.state} to ${state}`);
	const area = DESTINATIONS[state];
	if (area === undefined || area === order.place.area) return { ...order, state, since: now };
	return { ...order, state, since: now, place: { area, spot }, cameFrom: order.place, movedAt: now };
}

/** The one way in which a shop changes, on the server and on every client. */
export function reduce(shop: ShopState, { after, event }: TimedEvent): ShopState {
	const clock = shop.clock + after;
	const withOrder = (id: number, change: (order: Order) => Order): ShopState => ({
		...shop,
		clock,
		orders: shop.orders.map((order) => (order.id === id ? change(order) : order)),
	});

	switch (event.kind) {
		case "arrived": {
			const walkingIn = {
				state: "CREATED",
				since: clock,
				place: CASHIER,
				cameFrom: STREET,
				movedAt: clock,
			} as const;
			return { ...shop, clock, orders: [...shop.orders, { ...event.order, ...walkingIn, id: event.id }] };
		}
		case "moved":
			return withOrder(event.id, (order) => move(order, event.state, event.spot ?? 0, clock));
		case "assigned":
			return withOrder(event.id, (order) => ({
				...move(order, "ASSIGNED_EMPLOYEE", event.employee, clock),
				workSec: event.workSec,
			}));
		case "finished":
			return withOrder(event.id, (order) =>
				hasCaseToCome(order)
					? secondOfPair(order, event.recipe)
					: { ...order, finished: { recipe: event.recipe, stars: event.stars } },
			);
		case "left":
			return { ...shop, clock, orders: shop.orders.filter((order) => order.id !== event.id) };
		case "staffed":
			return { ...shop, clock, staff: event.names };
		case "racked": {
			const rack = shop.rack.filter(({ slot }) => slot !== event.slot);
			if (event.recipe) rack.push({ slot: event.slot, recipe: event.recipe });
			return { ...shop, clock, rack };
		}
		case "closed":
			return { ...EMPTY_SHOP, clock };
	}
}
