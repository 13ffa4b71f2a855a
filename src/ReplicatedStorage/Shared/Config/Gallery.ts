export const Gallery = {
	unlockLevel: 3,
	voterMinutesPlayed: 10,
	likesPerDay: 30,
	/** A like from a younger account shows in its own server but does not count for rank. */
	rankedAccountDays: 7,
	/** An entry can be replaced on this many days of the week, counted from Monday. */
	replaceDays: 5,
	dealSize: 20,
	flushSec: 30,
	freezeAfterSec: 600,
	frozenRanks: 100,
	hallOfFameFrames: 8,
	entryGems: 5,
	popularLikes: 10,
	popularGems: 10,
} as const;

export interface RankReward {
	readonly upToRank: number;
	readonly gems: number;
}

/** Best first. An entry earns only the best one that it reaches. */
export const RankRewards: readonly RankReward[] = [
	{ upToRank: 1, gems: 250 },
	{ upToRank: 10, gems: 100 },
	{ upToRank: 100, gems: 30 },
];

export const THEMES = [
	"pastelDream",
	"outerSpace",
	"sweetTreats",
	"underTheSea",
	"animalFriends",
	"neonNights",
	"flowerGarden",
	"royalSparkle",
	"sunnyBeach",
	"cozyWinter",
	"rainbowParty",
	"blackAndWhite",
] as const;

export type ThemeId = (typeof THEMES)[number];
