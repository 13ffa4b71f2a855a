import type { OrderSpec } from "shared/Types";
import { type Catalog, catalog } from "./catalog";
import type { ColorId } from "./Colors";
import type { PatternId } from "./Patterns";

const rows = [
	{ id: "normal", unlockLevel: 1, cashMult: 1, xpMult: 1, cases: 1 },
	{ id: "fancy", unlockLevel: 3, cashMult: 1.5, xpMult: 1.3, cases: 1, likesLuxury: true },
	{ id: "thief", unlockLevel: 5, cashMult: 1.2, xpMult: 1.2, cases: 1 },
	{ id: "oldClub", unlockLevel: 7, cashMult: 1.3, xpMult: 1.6, cases: 2 },
	{ id: "richKid", unlockLevel: 9, cashMult: 2, xpMult: 1.5, cases: 1, likesLuxury: true },
] as const;

export type CustomerId = (typeof rows)[number]["id"];

export interface Customer {
	readonly id: CustomerId;
	readonly unlockLevel: number;
	/** For each case. */
	readonly cashMult: number;
	/** For the whole order. */
	readonly xpMult: number;
	readonly cases: number;
	readonly likesLuxury?: boolean;
}

export const Customers: Catalog<Customer> = catalog<Customer>(rows);

/** One name for each look. The first is every player's first customer. */
export const CUSTOMER_NAMES: readonly string[] = [
	"Mia",
	"Leo",
	"Ayu",
	"Ben",
	"Zoe",
	"Raka",
	"Ivy",
	"Omar",
	"Sari",
	"Finn",
	"Lulu",
	"Kai",
];

export const Normal = { asksNothingChance: 0.1, extraWishChance: 0.5 } as const;

export const Fancy = { atLeastOneIn: 5, extraWishChance: 0.5 } as const;

export const Thief = { escapedCashMult: 0.5, chaseSec: 3, lagGraceSec: 0.5 } as const;

export const OLD_CLUB_COLORS: readonly ColorId[] = ["cream", "navy", "forestGreen", "cocoaBrown"];

export const RichKid = {
	minWishes: 3,
	maxWishes: 4,
	offers: [1, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6],
	haggleChance: 0.6,
	haggleMult: 1.25,
	answerSec: 15,
} as const;

/** How often a wish for a rolled pattern names its colour too. */
export const PATTERN_COLOR_WISH_CHANCE = 0.4;

/** What is fixed about the first customer of a type. */
export const Introductions: Readonly<Partial<Record<CustomerId, Partial<OrderSpec>>>> = {
	normal: { look: 0, device: "aphone", request: { baseColor: "bubblegumPink" } },
	fancy: { device: "aphone", request: { shape: "bunnyEars", baseColor: "lavender" } },
};

/** The first order after the Pattern Shelf is built asks for it. */
export const FIRST_PATTERN: PatternId = "glitterSprinkle";
