import type { BoardId } from "shared/Config/Gallery";
import type { CaseRecipe } from "./Case";

/** What a save remembers of the gallery. Weeks are indexes from Rules/week. */
export interface GalleryRecord {
	/** The last week whose gems for entering were paid. */
	readonly paidWeek: number;
	/** Every week up to this one has paid its prize. 0 until the first join. */
	readonly settledWeek: number;
	/** The entries liked in `likeWeek`, each as its owner and revision. */
	readonly likeWeek: number;
	readonly liked: readonly string[];
	readonly likeDay: number;
	readonly likesToday: number;
}

/** How an entry did in a week that is over. */
export interface Prize {
	readonly week: number;
	readonly likes: number;
	/** Absent outside the frozen ranks. */
	readonly rank?: number;
	readonly gems: number;
}

export interface ShownCase {
	/** The maker's display name, or "" if Roblox did not give one. */
	readonly name: string;
	readonly recipe: CaseRecipe;
	readonly likes: number;
}

/** An entry as one player is shown it. */
export interface Card extends ShownCase {
	/** What a like names. It stands for one revision in one week, on this server only. */
	readonly id: number;
	readonly isLiked: boolean;
}

export interface TownCard extends Card {
	readonly plotId: number;
}

export interface Winner extends ShownCase {
	readonly rank: number;
}

export interface OwnEntry {
	readonly week: number;
	readonly status: "loading" | "ready" | "sending" | "unavailable";
	readonly recipe?: CaseRecipe;
	readonly likes: number;
	readonly isTakenDown: boolean;
	readonly likesLeft: number;
}

export interface Hand {
	/** Counts this player's deals, so that each one is news. */
	readonly deal: number;
	/** Absent when the gallery is unavailable. */
	readonly cards?: readonly Card[];
}

export interface BoardRow {
	readonly name: string;
	readonly score: number;
}

export type Boards = Readonly<Record<BoardId, readonly BoardRow[]>>;

/** The gallery's part of a player's live state. Each buffer is packed by its codec in Codec/gallery. */
export interface GalleryFeeds {
	readonly ownEntry?: buffer;
	readonly hand?: buffer;
	readonly townEntries?: buffer;
	readonly hallOfFame?: buffer;
	readonly boards?: buffer;
	/** `lastPrize` was paid during this visit. */
	readonly isPrizeNew?: boolean;
}
