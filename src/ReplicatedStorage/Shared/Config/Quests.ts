import { type Catalog, catalog } from "./catalog";
import type { StickerId } from "./Stickers";

export interface LoginReward {
	/** At level 1. */
	readonly cash?: number;
	readonly gems?: number;
	readonly sticker?: StickerId;
}

export const LoginRewards: readonly LoginReward[] = [
	{ cash: 100 },
	{ cash: 150 },
	{ gems: 5 },
	{ cash: 250 },
	{ cash: 300 },
	{ cash: 400 },
	{ gems: 15, sticker: "unicorn" },
];

export const Daily = { loginCashPerLevel: 0.15, questCount: 3, allQuestsGems: 5 } as const;

const quests = [
	{ id: "craftCases", goal: 5, minutes: 15 },
	{ id: "delightFancy", goal: 1, minutes: 15 },
	{ id: "useGlitter", goal: 3, minutes: 10 },
	{ id: "collectJar", goal: 1, minutes: 10 },
	{ id: "likeCases", goal: 3, gems: 3 },
	{ id: "visitShop", goal: 1, gems: 3 },
	{ id: "threeStars", goal: 3, minutes: 12 },
	{ id: "beatTheClock", goal: 4, minutes: 12 },
	{ id: "matchWishes", goal: 4, minutes: 12 },
	{ id: "rollPatterns", goal: 3, minutes: 10 },
	{ id: "placeStickers", goal: 6, minutes: 10 },
	{ id: "makeGlossy", goal: 2, minutes: 12 },
	{ id: "catchThief", goal: 1, minutes: 15 },
	{ id: "staffOrders", goal: 5, minutes: 10 },
	{ id: "makeEars", goal: 2, gems: 3 },
] as const;

export type QuestId = (typeof quests)[number]["id"];

export interface Quest {
	readonly id: QuestId;
	readonly goal: number;
	/** Pays this many minutes of the level's `cashPerMinute`. */
	readonly minutes?: number;
	readonly gems?: number;
}

export const Quests: Catalog<Quest> = catalog<Quest>(quests);

// `robloxId` comes from the Creator Dashboard, and 0 means unset.
const badges = [
	{ id: "openForBusiness", robloxId: 0, goal: 1 },
	{ id: "firstSparkle", robloxId: 0, goal: 1 },
	{ id: "teamPlayer", robloxId: 0, goal: 1 },
	{ id: "shopGuardian", robloxId: 0, goal: 1 },
	{ id: "fashionFavorite", robloxId: 0, goal: 10 },
	{ id: "goldenOldies", robloxId: 0, goal: 1 },
	{ id: "bigSpendersChoice", robloxId: 0, goal: 1 },
	{ id: "biggerAndBetter", robloxId: 0, goal: 1 },
	{ id: "galleryMaster", robloxId: 0, goal: 10 },
	{ id: "galleryStar", robloxId: 0, goal: 1 },
	{ id: "socialButterfly", robloxId: 0, goal: 10 },
] as const;

export type BadgeId = (typeof badges)[number]["id"];

export interface Badge {
	readonly id: BadgeId;
	readonly robloxId: number;
	readonly goal: number;
}

export const Badges: Catalog<Badge> = catalog<Badge>(badges);
