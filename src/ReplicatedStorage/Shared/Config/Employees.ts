export interface SpeedTier {
	/** The price of reaching this tier. */
	readonly cash: number;
	readonly workSec: number;
	readonly speedBonusChance: number;
}

export interface QualityTier {
	readonly cash: number;
	readonly matchBonusChance: number;
}

export const SpeedTiers: readonly SpeedTier[] = [
	{ cash: 0, workSec: 75, speedBonusChance: 0.2 },
	{ cash: 250, workSec: 67, speedBonusChance: 0.4 },
	{ cash: 600, workSec: 60, speedBonusChance: 0.6 },
	{ cash: 1200, workSec: 53, speedBonusChance: 0.8 },
	{ cash: 2200, workSec: 45, speedBonusChance: 1 },
];

export const QualityTiers: readonly QualityTier[] = [
	{ cash: 0, matchBonusChance: 0.3 },
	{ cash: 300, matchBonusChance: 0.45 },
	{ cash: 700, matchBonusChance: 0.6 },
	{ cash: 1400, matchBonusChance: 0.75 },
	{ cash: 2500, matchBonusChance: 0.9 },
];

/** The first three are the names that staff are hired with. A player renames from this list, never by typing. */
export const EMPLOYEE_NAMES: readonly string[] = [
	"Jules",
	"Nara",
	"Bo",
	"Pip",
	"Dewi",
	"Milo",
	"Tika",
	"Remy",
	"Juno",
	"Adi",
	"Coco",
	"Sam",
];

export const Employees = { cashShare: 0.6, xpShare: 0.25, walkToBenchSec: 2 } as const;
