import type { CustomerId } from "./Customers";
import type { DeviceId } from "./Devices";

export interface Level {
	/** At the cap, the XP for each Prestige Star. */
	readonly xpToNext: number;
	/** Paid on reaching the level. */
	readonly gems: number;
	/** What a free player earns, which sizes quest rewards. */
	readonly cashPerMinute: number;
}

/** Level 1 first. What a level unlocks is the `unlockLevel` of each row in the other tables. */
export const Levels: readonly Level[] = [
	{ xpToNext: 50, gems: 0, cashPerMinute: 41 },
	{ xpToNext: 120, gems: 5, cashPerMinute: 42 },
	{ xpToNext: 220, gems: 5, cashPerMinute: 49 },
	{ xpToNext: 350, gems: 5, cashPerMinute: 48 },
	{ xpToNext: 500, gems: 10, cashPerMinute: 50 },
	{ xpToNext: 680, gems: 5, cashPerMinute: 54 },
	{ xpToNext: 880, gems: 5, cashPerMinute: 64 },
	{ xpToNext: 1100, gems: 5, cashPerMinute: 64 },
	{ xpToNext: 1350, gems: 5, cashPerMinute: 66 },
	{ xpToNext: 1500, gems: 20, cashPerMinute: 66 },
];

export const LEVEL_CAP: number = Levels.size();

/** Who comes in and with what, as weights out of 100. */
export interface OrderMix {
	readonly fromLevel: number;
	readonly customers: Readonly<Partial<Record<CustomerId, number>>>;
	readonly devices: Readonly<Partial<Record<DeviceId, number>>>;
}

export const OrderMixes: readonly OrderMix[] = [
	{ fromLevel: 1, customers: { normal: 100 }, devices: { aphone: 100 } },
	{ fromLevel: 3, customers: { normal: 75, fancy: 25 }, devices: { aphone: 60, samsam: 40 } },
	{ fromLevel: 5, customers: { normal: 60, fancy: 25, thief: 15 }, devices: { aphone: 45, samsam: 35, earpod: 20 } },
	{
		fromLevel: 7,
		customers: { normal: 50, fancy: 22, thief: 13, oldClub: 15 },
		devices: { aphone: 35, samsam: 30, earpod: 15, tablet: 20 },
	},
	{
		fromLevel: 9,
		customers: { normal: 45, fancy: 20, thief: 12, oldClub: 13, richKid: 10 },
		devices: { aphone: 30, samsam: 25, earpod: 15, tablet: 15, macbook: 15 },
	},
];

export function orderMixAt(level: number): OrderMix {
	return OrderMixes.filter((mix) => mix.fromLevel <= level).pop()!;
}
