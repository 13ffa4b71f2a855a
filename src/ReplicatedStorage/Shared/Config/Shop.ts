export interface ShopCapacity {
	readonly tableSlots: number;
	readonly seats: number;
}

export const Capacity: Readonly<Record<"basic" | "expanded", ShopCapacity>> = {
	basic: { tableSlots: 2, seats: 3 },
	expanded: { tableSlots: 3, seats: 6 },
};

export const Shop = {
	minSpawnSec: 6,
	maxSpawnSec: 10,
	/** Keeps two customers from meeting at the cashier. */
	minGapSec: 2.5,
	walkInSec: 6,
	cashierSec: 1.5,
	/** Long enough for the bench's finale and the customer's reaction. */
	pickupSec: 6,
	thiefGrabSec: 5,
	thiefCaughtSec: 2.5,
	leaveSec: 8,
	/** How far from the bench a player may be while crafting, in studs. */
	benchReach: 14,
	tickSec: 0.2,
} as const;

export const Replication = {
	/** Customers of a plot further away than this, in studs, are hidden and its events wait. */
	range: 120,
	tickSec: 0.2,
	/** The players are fed in this many groups, each on a frame of its own. */
	shifts: 3,
	/** A client that missed more events than this gets a snapshot instead. */
	logLength: 24,
	/** Spreads catching up, so that walking into the square costs no single frame much. */
	snapshotsPerTick: 1,
} as const;
