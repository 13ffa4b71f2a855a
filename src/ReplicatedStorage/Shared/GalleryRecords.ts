import { GalleryCloud } from "./Config/Gallery";
import { weekLabel } from "./Rules/week";

/** The names of the gallery's stores. A player's key in each is their user id. */
export const StoreNames = {
	entries: (week: number): string => `Gallery_${weekLabel(week)}`,
	likes: (week: number): string => `GalleryLikes_${weekLabel(week)}`,
	hallOfFame: (week: number): string => `HallOfFame_${weekLabel(week)}`,
	pool: (week: number, shard: number): string => `GalleryPool_${weekLabel(week)}_${shard}`,
	boards: "GalleryBoards",
	shopLikes: "ShopLikes",
	casesCrafted: "CasesCrafted",
} as const;

/** The key of a week's one true ranking. */
export const RANKS_KEY = "ranks";

export function copyKey(index: number): string {
	return `copy${index}`;
}

export function shardOf(userId: number): number {
	return userId % GalleryCloud.poolShards;
}

/** The truth about one player's entry in one week. */
export interface Entry {
	/** From 1. It rises with each replacement, or becomes `TAKEN_DOWN`. */
	readonly revision: number;
	/** Packed. Absent once the entry has been taken down. */
	readonly recipe?: string;
	readonly caseId: number;
}

/** What the pool holds of an entry, in the fewest bytes. */
export type PoolValue = readonly [revision: number, offeredAt: number, recipe: string];

export interface Ranked {
	readonly rank: number;
	readonly userId: number;
	readonly score: number;
	/** Only for those in a frame. */
	readonly recipe?: string;
}

/** More revisions than the rate of submitting allows in a week. */
export const ONE_LIKE = 1_000_000;
/** The last revision of all, so that nothing can follow it. */
export const TAKEN_DOWN: number = ONE_LIKE - 1;

/** An ordered store holds one integer, so the likes and the revision that they belong to share it. */
export function scoreOf(likes: number, revision: number): number {
	return likes * ONE_LIKE + revision;
}

export function likesIn(score: number): number {
	return score.idiv(ONE_LIKE);
}

export function revisionIn(score: number): number {
	return score % ONE_LIKE;
}

/** The score of a new revision, or nothing if the store already has it or a later one. */
export function scoreAfterReplacing(score: number | undefined, revision: number): number | undefined {
	return score === undefined || revisionIn(score) < revision ? scoreOf(0, revision) : undefined;
}

/** Nothing if the design that was liked is no longer the entry. */
export function scoreAfterLikes(score: number | undefined, revision: number, likes: number): number | undefined {
	return score !== undefined && revisionIn(score) === revision ? score + likes * ONE_LIKE : undefined;
}
