import { Workspace } from "@rbxts/services";
import { plotCount } from "shared/Config/Layout";
import { Replication } from "shared/Config/Shop";
import {
	EMPTY_SHOP,
	MAX_ORDER_ID,
	type Order,
	type OrderState,
	reduce,
	type ShopEvent,
	type ShopState,
	TICKS_PER_SECOND,
	type TimedEvent,
} from "shared/PlotState";
import type { OrderSpec } from "shared/Types";
import { Events } from "./Events";
import type { Session } from "./Session";

/** A plot's shop. It outlives its owners, so that a client's place in its log stays valid. */
export interface Shop {
	readonly plotId: number;
	owner?: Session;
	state: ShopState;
	/** How many events there have ever been. */
	eventCount: number;
	/** The latest of them. */
	readonly log: TimedEvent[];
}

const shops: Shop[] = [];
for (const plotId of $range(1, plotCount)) shops.push({ plotId, state: EMPTY_SHOP, eventCount: 0, log: [] });

const awaitingPump = new Set<Session>();
let lastOrderId = 0;

export function allShops(): readonly Shop[] {
	return shops;
}

export function shopOf(session: Session): Shop {
	return shops[session.live.plotId - 1];
}

/** Gives the player the first free plot, if there is one. */
export function claimShop(session: Session): Shop | undefined {
	const shop = shops.find(({ owner }) => owner === undefined);
	if (!shop) return undefined;
	shop.owner = session;
	session.setLive("plotId", shop.plotId);
	return shop;
}

/** Frees the player's plot, if they have one. */
export function releaseShop(session: Session): void {
	const shop = shops.find(({ owner }) => owner === session);
	if (!shop) return;
	emit(session, { kind: "closed" });
	shop.owner = undefined;
}

/** The pump runs after the change that asked for it has finished, and so is never re-entered. */
export function requestPump(session: Session): void {
	if (awaitingPump.has(session)) return;
	awaitingPump.add(session);
	task.defer(() => {
		if (shopOf(session).owner === session) Events.pumpWanted.Fire(session);
		awaitingPump.delete(session);
	});
}

export function emit(session: Session, event: ShopEvent): void {
	const shop = shopOf(session);
	assert(shop.owner === session, "Only a shop's owner can change it");
	const now = math.floor(Workspace.GetServerTimeNow() * TICKS_PER_SECOND);
	const timed = { after: math.max(0, now - shop.state.clock), event };
	shop.state = reduce(shop.state, timed);
	shop.eventCount += 1;
	if (shop.log.push(timed) > Replication.logLength) shop.log.shift();
	requestPump(session);
}

export function moveOrder(session: Session, id: number, state: OrderState, spot?: number): void {
	emit(session, { kind: "moved", id, state, spot });
}

/** Lets a customer in, and returns the order's id. */
export function addOrder(session: Session, order: OrderSpec): number {
	do lastOrderId = (lastOrderId % MAX_ORDER_ID) + 1;
	while (shops.some(({ state }) => state.orders.some(({ id }) => id === lastOrderId)));
	emit(session, { kind: "arrived", id: lastOrderId, order });
	return lastOrderId;
}

export function findOrder(session: Session, id: number): Order | undefined {
	return shopOf(session).state.orders.find((order) => order.id === id);
}

export function secondsInState(order: Order): number {
	return Workspace.GetServerTimeNow() - order.since / TICKS_PER_SECOND;
}
