import { type Catalog, catalog } from "./catalog";
import type { PatternId } from "./Patterns";

// `robloxId` comes from the Creator Dashboard, and 0 means unset. `suggestedRobux` is advice for the owner.
const passes = [
	{ id: "vip", robloxId: 0, suggestedRobux: 449 },
	{ id: "doubleCash", robloxId: 0, suggestedRobux: 349 },
	{ id: "doubleXp", robloxId: 0, suggestedRobux: 249 },
	{ id: "wideSpray", robloxId: 0, suggestedRobux: 99 },
	{ id: "powerBuffer", robloxId: 0, suggestedRobux: 99 },
	{ id: "magicWipe", robloxId: 0, suggestedRobux: 99 },
	{ id: "goldenTools", robloxId: 0, suggestedRobux: 299 },
	{ id: "biggerRack", robloxId: 0, suggestedRobux: 149 },
	{ id: "nightShift", robloxId: 0, suggestedRobux: 149 },
] as const;

const products = [
	{ id: "gems80", robloxId: 0, suggestedRobux: 59, gems: 80 },
	{ id: "gems250", robloxId: 0, suggestedRobux: 169, gems: 250 },
	{ id: "gems650", robloxId: 0, suggestedRobux: 399, gems: 650 },
	{ id: "gems1500", robloxId: 0, suggestedRobux: 849, gems: 1500 },
	{ id: "starterPack", robloxId: 0, suggestedRobux: 99, gems: 150, pattern: "holoGlitter", boostMinutes: 60 },
	{ id: "boost", robloxId: 0, suggestedRobux: 39, boostMinutes: 15 },
	{ id: "cashParty", robloxId: 0, suggestedRobux: 199, partyMinutes: 15 },
] as const;

export type PassId = (typeof passes)[number]["id"];
export type ProductId = (typeof products)[number]["id"];
export type ItemId = PassId | ProductId;

interface Listing<Id> {
	readonly id: Id;
	readonly robloxId: number;
	readonly suggestedRobux: number;
}

export type Pass = Listing<PassId>;

export interface Product extends Listing<ProductId> {
	readonly gems?: number;
	readonly pattern?: PatternId;
	readonly boostMinutes?: number;
	readonly partyMinutes?: number;
}

export const Passes: Catalog<Pass> = catalog<Pass>(passes);
export const Products: Catalog<Product> = catalog<Product>(products);

export const Monetization = {
	boostGems: 25,
	starterPackLevel: 3,
	/** From this level the bench shows the tool pass for the step in hand. */
	toolOfferLevel: 3,
	offerDelaySec: 1,
	receiptsKept: 100,
	paidTimeTickSec: 1,
	/** A pass check that fails is tried again after this long, doubling up to the most. */
	passRetrySec: 5,
	passRetryMaxSec: 120,
} as const;
