import { type Catalog, catalog } from "./catalog";
import type { PassId } from "./Monetization";
import type { TycoonId } from "./Tycoon";

// In the order in which a case is made.
const rows = [
	{ id: "shape", cash: 4, targetSec: 5, minSec: 1 },
	{ id: "paint", cash: 6, targetSec: 18, minSec: 3, toolPass: "wideSpray" },
	{ id: "smooth", cash: 4, targetSec: 16, minSec: 3, toolPass: "powerBuffer" },
	{
		id: "glossy",
		cash: 10,
		targetSec: 6,
		minSec: 1.5,
		isSubStep: true,
		extra: { shelf: "glossyShelf", chance: 0.4, luxuryChance: 0.7, lessonCash: 1200 },
	},
	{
		id: "pattern",
		cash: 8,
		targetSec: 16,
		minSec: 2,
		extra: { shelf: "patternShelf", chance: 0.7, lessonCash: 300 },
	},
	{
		id: "sticker",
		cash: 8,
		targetSec: 22,
		minSec: 1,
		extra: { shelf: "stickerStock", chance: 0.6, lessonCash: 700 },
	},
	{ id: "clean", cash: 3, targetSec: 12, minSec: 2, toolPass: "magicWipe" },
] as const;

export type StepId = (typeof rows)[number]["id"];

/** What a step that is not in every order depends on. */
export interface ExtraStep {
	readonly shelf: TycoonId;
	/** The share of orders that have the step once its shelf is built. */
	readonly chance: number;
	readonly luxuryChance?: number;
	/** The price of teaching it to one employee. */
	readonly lessonCash: number;
}

export interface Step {
	readonly id: StepId;
	readonly cash: number;
	/** Its share of the time allowed for the speed bonus. */
	readonly targetSec: number;
	/** The server refuses the step if it took less active time than this. */
	readonly minSec: number;
	/** A sub-step pays cash but no XP. */
	readonly isSubStep?: boolean;
	readonly toolPass?: PassId;
	readonly extra?: ExtraStep;
}

export const Steps: Catalog<Step> = catalog<Step>(rows);

export const TOOL_PASS_MIN_SEC_FACTOR = 0.5;
