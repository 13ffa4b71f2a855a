import { Customers } from "shared/Config/Customers";
import { Gallery } from "shared/Config/Gallery";
import { Patterns } from "shared/Config/Patterns";
import { Daily, type QuestId, Quests } from "shared/Config/Quests";
import { Shapes } from "shared/Config/Shapes";
import { ownsShape, ownsStep } from "shared/Rules/materials";
import type { DealtQuest, PlayerData, Reward } from "shared/Types";

interface QuestRule {
	/** Whether the player can do it today. Without it, anyone can. */
	readonly isPossible?: (data: PlayerData, hasNeighbours: boolean) => boolean;
	/** How much one of the player's own orders counts. Quests without it are counted by other events. */
	readonly countOrder?: (reward: Reward) => number | boolean;
}

const usesTool =
	(tool: "glitter" | "roller") =>
	({ recipe }: Reward) =>
		recipe.pattern !== undefined && Patterns.byId[recipe.pattern].tool === tool;

export function isFancyDelighted({ customerType, stars }: Reward): boolean {
	return customerType === "fancy" && stars === 3;
}

const RULES: Readonly<Record<QuestId, QuestRule>> = {
	craftCases: { countOrder: () => true },
	threeStars: { countOrder: ({ stars }) => stars === 3 },
	beatTheClock: { countOrder: ({ speedBonus }) => speedBonus > 0 },
	matchWishes: { countOrder: ({ matchBonus }) => matchBonus > 0 },
	delightFancy: {
		isPossible: ({ level }) => level >= Customers.byId.fancy.unlockLevel,
		countOrder: isFancyDelighted,
	},
	catchThief: {
		isPossible: ({ level }) => level >= Customers.byId.thief.unlockLevel,
		countOrder: ({ outcome }) => outcome === "thiefCaught",
	},
	useGlitter: { isPossible: (data) => ownsStep(data, "pattern"), countOrder: usesTool("glitter") },
	rollPatterns: { isPossible: (data) => ownsStep(data, "pattern"), countOrder: usesTool("roller") },
	placeStickers: {
		isPossible: (data) => ownsStep(data, "sticker"),
		countOrder: ({ recipe }) => recipe.stickers.size(),
	},
	makeGlossy: {
		isPossible: (data) => ownsStep(data, "glossy"),
		countOrder: ({ recipe }) => recipe.finish === "glossy",
	},
	makeEars: {
		isPossible: (data) => Shapes.all.some(({ id, hasEars }) => hasEars === true && ownsShape(data, id)),
		countOrder: ({ recipe }) => Shapes.byId[recipe.shape].hasEars === true,
	},
	collectJar: { isPossible: ({ album }) => !album.isEmpty() },
	staffOrders: { isPossible: ({ employees }) => !employees.isEmpty() },
	likeCases: { isPossible: ({ level }) => level >= Gallery.unlockLevel },
	visitShop: { isPossible: (_, hasNeighbours) => hasNeighbours },
};

export function dealQuests(data: PlayerData, hasNeighbours: boolean, random: Random): DealtQuest[] {
	const possible = Quests.ids.filter((id) => RULES[id].isPossible?.(data, hasNeighbours) ?? true);
	random.Shuffle(possible);
	return possible.filter((_, index) => index < Daily.questCount).map((id) => ({ id, progress: 0, claimed: false }));
}

export function orderProgress(id: QuestId, reward: Reward): number {
	const counted = RULES[id].countOrder?.(reward) ?? 0;
	return typeIs(counted, "number") ? counted : counted ? 1 : 0;
}
