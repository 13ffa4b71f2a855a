export const Gallery = {
	unlockLevel: 3,
	voterMinutesPlayed: 10,
	likesPerDay: 30,
	/** A like from a younger account shows in its own server but does not count for rank. */
	rankedAccountDays: 7,
	/** An entry can be replaced on this many days of the week, counted from Monday. */
	replaceDays: 5,
	dealSize: 20,
	frozenRanks: 100,
	hallOfFameFrames: 8,
	boardRows: 10,
	entryGems: 5,
	popularLikes: 10,
	popularGems: 10,
} as const;

/** How the gallery uses Roblox's stores. docs/gallery.md has the arithmetic behind each figure. */
export const GalleryCloud = {
	tickSec: 1,
	flushSec: 30,
	/** Likes that were on their way at midnight have this long to arrive. */
	freezeAfterSec: 600,
	/** Servers then come to freeze the week over this long, so that few race. */
	freezeSpreadSec: 240,
	/** How often a server reads the boards and the Hall of Fame. */
	squareSec: 180,
	/** How many copies there are of a value that every server reads. */
	copies: 48,
	/** How often an entrant's server reads their entry and its likes. */
	entrySec: 120,
	/** How often a player's totals go to the boards, besides when they leave. */
	totalsSec: 300,
	poolShards: 64,
	/** The least time between two reads of the pool by one server. */
	poolSec: 60,
	/** How long a server goes on dealing an entry that it has read. */
	cacheSec: 600,
	/** How many entries give way when the pool is full. */
	evictions: 4,
	/** After this long without an answer, players are told that the gallery is unavailable. */
	patienceSec: 10,
	retrySec: 30,
	/** A like is given up if its voter has left and their save has not been written by then. */
	unsavedLikeSec: 600,
	/** Of the 30 s that Roblox gives a closing server. */
	closingSec: 25,
} as const;

/** What the gallery allows itself on one server: a steady rate a minute, and a burst on top. */
export const GalleryPace = {
	read: { base: 10, perPlayer: 5, burst: 22 },
	write: { base: 4, perPlayer: 4, burst: 8 },
	scoreRead: { base: 10, perPlayer: 10, burst: 25 },
	scoreWrite: { base: 10, perPlayer: 2.4, burst: 4 },
	scoreList: { base: 0.5, perPlayer: 0.7, burst: 4 },
} as const;

export const BOARD_IDS = ["weekLikes", "shopLikes", "casesCrafted"] as const;
export type BoardId = (typeof BOARD_IDS)[number];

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
