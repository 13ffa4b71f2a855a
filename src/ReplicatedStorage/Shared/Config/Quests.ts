import type { Gift } from "shared/Types";
import { type Catalog, catalog } from "./catalog";

/** Cash is given at level 1's rate. */
export const LoginRewards: readonly Gift[] = [
	{ cash: 100 },
	{ cash: 150 },
	{ gems: 5 },
	{ cash: 250 },
	{ cash: 300 },
	{ cash: 400 },
	{ gems: 15, sticker: "unicorn" },
];

export const Daily = { loginCashPerLevel: 0.15, questCount: 3, allQuestsGems: 5 } as const;

export const MAX_CODE_LENGTH = 20;

const quests = [
	{ id: "craftCases", icon: "📱", goal: 5, minutes: 15 },
	{ id: "delightFancy", icon: "😎", goal: 1, minutes: 15 },
	{ id: "useGlitter", icon: "✨", goal: 3, minutes: 10 },
	{ id: "collectJar", icon: "💰", goal: 1, minutes: 10 },
	{ id: "likeCases", icon: "💖", goal: 3, gems: 3 },
	{ id: "visitShop", icon: "🏠", goal: 1, gems: 3 },
	{ id: "threeStars", icon: "⭐", goal: 3, minutes: 12 },
	{ id: "beatTheClock", icon: "⏰", goal: 4, minutes: 12 },
	{ id: "matchWishes", icon: "🎯", goal: 4, minutes: 12 },
	{ id: "rollPatterns", icon: "💈", goal: 3, minutes: 10 },
	{ id: "placeStickers", icon: "🍓", goal: 6, minutes: 10 },
	{ id: "makeGlossy", icon: "🌟", goal: 2, minutes: 12 },
	{ id: "catchThief", icon: "😼", goal: 1, minutes: 15 },
	{ id: "staffOrders", icon: "👩", goal: 5, minutes: 10 },
	{ id: "makeEars", icon: "🐰", goal: 2, gems: 3 },
] as const;

export type QuestId = (typeof quests)[number]["id"];

export interface Quest {
	readonly id: QuestId;
	readonly icon: string;
	readonly goal: number;
	/** Pays this many minutes of the level's `cashPerMinute`. */
	readonly minutes?: number;
	readonly gems?: number;
}

export const Quests: Catalog<Quest> = catalog<Quest>(quests);

// `robloxId` comes from the Creator Dashboard, and 0 means unset.
const badges = [
	{ id: "openForBusiness", icon: "🏪", robloxId: 0 },
	{ id: "firstSparkle", icon: "✨", robloxId: 0 },
	{ id: "teamPlayer", icon: "👩", robloxId: 0 },
	{ id: "shopGuardian", icon: "👮", robloxId: 0 },
	{ id: "fashionFavorite", icon: "👜", robloxId: 0 },
	{ id: "goldenOldies", icon: "👵", robloxId: 0 },
	{ id: "bigSpendersChoice", icon: "🤑", robloxId: 0 },
	{ id: "biggerAndBetter", icon: "🏠", robloxId: 0 },
	{ id: "galleryMaster", icon: "🎓", robloxId: 0 },
	{ id: "galleryStar", icon: "🏆", robloxId: 0 },
	{ id: "socialButterfly", icon: "🦋", robloxId: 0 },
] as const;

export type BadgeId = (typeof badges)[number]["id"];

export interface Badge {
	readonly id: BadgeId;
	readonly icon: string;
	readonly robloxId: number;
}

export const Badges: Catalog<Badge> = catalog<Badge>(badges);

export const BadgeGoals = { fancyDelighted: 10, shopsVisited: 10, galleryRank: 10 } as const;
