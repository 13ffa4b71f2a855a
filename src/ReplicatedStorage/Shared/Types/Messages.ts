import type { CustomerId } from "shared/Config/Customers";
import type { StepId } from "shared/Config/Steps";
import type { StickerId } from "shared/Config/Stickers";
import type { CaseRecipe } from "./Case";

/** Why a well-formed request was turned down. Each has a line in Locale/refusals. */
export type Refusal =
	| "orderGone"
	| "benchBusy"
	| "noSuchJob"
	| "awayFromBench"
	| "putDown"
	| "wrongStep"
	| "tooFast"
	| "badChoice"
	| "notOwned"
	| "tooLate"
	| "levelTooLow"
	| "needsShelf"
	| "needsEarlierItem"
	| "needsExpansion"
	| "needsPass"
	| "alreadyOwned"
	| "notEnoughCash"
	| "notEnoughGems"
	| "shopClosed"
	| "ownShop"
	| "notVisiting"
	| "likedToday"
	| "notInStudio"
	| "wrongTownCode"
	| "townExpired"
	| "townIsFull"
	| "alreadyInTown"
	| "teleportFailed"
	| "townsDown"
	| "noSuchEmployee"
	| "maxedOut"
	| "nobodyWorking"
	| "noSuchCase"
	| "slotLocked"
	| "tooManyStarred"
	| "jarEmpty"
	| "alreadyClaimed"
	| "questNotDone"
	| "unknownCode"
	| "codeUsed"
	| "ownEntry"
	| "alreadyLiked"
	| "noLikesLeft"
	| "playLonger"
	| "notDealt"
	| "entryGone"
	| "alreadyEntered"
	| "entryLocked"
	| "entryTakenDown"
	| "sharingNotAllowed"
	| "galleryDown"
	| "unavailable";

export interface Payout {
	readonly base: number;
	/** 0 when missed. */
	readonly matchBonus: number;
	readonly speedBonus: number;
	/** Base and bonuses, times the Rich Kid's offer. */
	readonly pay: number;
	readonly socialBonus: number;
	/** The total, boosts included. */
	readonly cash: number;
}

export interface Reward extends Payout {
	readonly customerType: CustomerId;
	readonly look: number;
	readonly pairIndex?: 1 | 2;
	readonly recipe: CaseRecipe;
	readonly stars: number;
	readonly xp: number;
	readonly activeSec: number;
	readonly targetSec: number;
	readonly offer?: number;
	readonly outcome?: "thiefCaught" | "thiefEscaped" | "haggleWon" | "haggleLost";
	readonly isInstant?: boolean;
}

/** What a login, a quest or a code gives. */
export interface Gift {
	readonly cash?: number;
	readonly gems?: number;
	readonly sticker?: StickerId;
	readonly boostMinutes?: number;
}

/** The answer to every StepDone. */
export interface StepResult {
	readonly step: StepId;
	/** Absent when the step was accepted, now or before. */
	readonly refusal?: Refusal;
	/** The step that the server expects next, if any. */
	readonly nextStep?: StepId;
	readonly retryInSec: number;
}
