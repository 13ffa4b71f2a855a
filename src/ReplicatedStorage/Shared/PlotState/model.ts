import type { CaseRecipe, OrderSpec } from "shared/Types";

/** Where a customer can be. */
export const AREAS = ["street", "cashier", "seat", "table", "bench", "staff"] as const;
export type Area = (typeof AREAS)[number];

export interface Place {
	readonly area: Area;
	/** Which seat, table slot or employee, from 0. */
	readonly spot: number;
}

/** An order and its customer share one state machine. */
export const ORDER_STATES = [
	"CREATED",
	"AT_CASHIER",
	"BACKLOG",
	"ON_WAITING_TABLE",
	"ASSIGNED_EMPLOYEE",
	"EMPLOYEE_WORKING",
	"TAKEN_BY_PLAYER",
	"CRAFTING",
	"PUT_DOWN_ON_BENCH",
	"OFFER",
	"THIEF_GRAB",
	"THIEF_RUN",
	"THIEF_CAUGHT",
	"PICKUP",
	"LEAVE",
] as const;
export type OrderState = (typeof ORDER_STATES)[number];

/** The states that may follow each. Entering PICKUP or THIEF_CAUGHT, or LEAVE from THIEF_RUN, is being paid. */
export const NEXT_STATES: Readonly<Record<OrderState, readonly OrderState[]>> = {
	// Straight to the bench when it comes back from a save.
	CREATED: ["AT_CASHIER", "PUT_DOWN_ON_BENCH"],
	AT_CASHIER: ["ASSIGNED_EMPLOYEE", "ON_WAITING_TABLE", "BACKLOG"],
	BACKLOG: ["ASSIGNED_EMPLOYEE", "ON_WAITING_TABLE"],
	ON_WAITING_TABLE: ["TAKEN_BY_PLAYER"],
	ASSIGNED_EMPLOYEE: ["EMPLOYEE_WORKING", "PICKUP"],
	// The Old Club's second case re-enters the working state.
	EMPLOYEE_WORKING: ["EMPLOYEE_WORKING", "PICKUP"],
	TAKEN_BY_PLAYER: ["CRAFTING"],
	CRAFTING: ["PUT_DOWN_ON_BENCH", "PICKUP", "OFFER", "THIEF_GRAB"],
	PUT_DOWN_ON_BENCH: ["CRAFTING"],
	OFFER: ["PICKUP"],
	THIEF_GRAB: ["THIEF_RUN"],
	THIEF_RUN: ["THIEF_CAUGHT", "LEAVE"],
	THIEF_CAUGHT: ["LEAVE"],
	PICKUP: ["LEAVE"],
	LEAVE: [],
};

export const MAX_ORDER_ID = 1023;

/** A shop's times are whole ticks of server time, so that both ends hold exactly the same numbers. */
export const TICKS_PER_SECOND = 10;

export interface FinishedCase {
	readonly recipe: CaseRecipe;
	readonly stars: number;
}

export interface Order extends OrderSpec {
	/** Unique in the server while the order lasts. */
	readonly id: number;
	readonly state: OrderState;
	/** The tick at which `state` began. */
	readonly since: number;
	/** Where the customer is or is going. It also tells who has the order: "bench" the player, "staff" an employee. */
	readonly place: Place;
	readonly cameFrom: Place;
	/** The tick at which the customer set out for `place`. */
	readonly movedAt: number;
	/** How long the employee takes over each case. */
	readonly workSec?: number;
	readonly finished?: FinishedCase;
}

export interface RackCase {
	readonly slot: number;
	readonly recipe: CaseRecipe;
}

/** All that onlookers know of a shop. It is never changed in place. */
export interface ShopState {
	/** The tick of the last event. */
	readonly clock: number;
	/** Oldest first. */
	readonly orders: readonly Order[];
	/** Each employee's name. */
	readonly staff: readonly string[];
	readonly rack: readonly RackCase[];
}

export const EMPTY_SHOP: ShopState = { clock: 0, orders: [], staff: [], rack: [] };

export type ShopEvent =
	| { readonly kind: "arrived"; readonly id: number; readonly order: OrderSpec }
	| { readonly kind: "moved"; readonly id: number; readonly state: OrderState; readonly spot?: number }
	| { readonly kind: "assigned"; readonly id: number; readonly employee: number; readonly workSec: number }
	| ({ readonly kind: "finished"; readonly id: number } & FinishedCase)
	| { readonly kind: "left"; readonly id: number }
	| { readonly kind: "staffed"; readonly names: readonly string[] }
	| { readonly kind: "racked"; readonly slot: number; readonly recipe?: CaseRecipe }
	| { readonly kind: "closed" };

export interface TimedEvent {
	/** Ticks since the shop's previous event. */
	readonly after: number;
	readonly event: ShopEvent;
}

/** What one client is told of one plot: a snapshot to start from, or the events since it was last told. */
export interface PlotUpdate {
	readonly plotId: number;
	readonly snapshot?: ShopState;
	readonly events: readonly TimedEvent[];
}
