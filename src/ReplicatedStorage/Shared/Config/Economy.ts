export const Pay = {
	matchBonus: 0.25,
	speedBonus: 0.2,
	baseXp: 6,
	xpPerMainStep: 5,
	beginnerMaxLevel: 2,
	beginnerTargetMult: 1.5,
} as const;

export const SocialBonus = { perFriend: 0.1, maxFriends: 3, group: 0.1, subscription: 0.1, vip: 0.1 } as const;

/** What each doubling adds to a multiplier of 1. */
export const Boost = { cashPass: 1, timed: 1, xpPass: 1 } as const;

export const Album = { size: 30, maxStarred: 15 } as const;

export const Rack = { freeSlots: 4, biggerRackSlots: 4, vipSlots: 1, maxSlots: 9 } as const;

export const TipJar = {
	caseValueMult: 1.45,
	ratePerMinute: 0.02,
	capMinutes: 180,
	nightShiftCapMinutes: 480,
	tickSec: 30,
	/** A shorter absence gets no welcome-back summary. */
	welcomeBackMinutes: 5,
} as const;

export const InstantFinish = { gemsPerMainStep: 1, xpShare: 0.5, richKidOffer: 1.3 } as const;

export const RUSH_GEMS_PER_ORDER = 2;
