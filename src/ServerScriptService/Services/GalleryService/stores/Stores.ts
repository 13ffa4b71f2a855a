import type { PoolValue } from "shared/GalleryRecords";

export interface ScoreRow {
	readonly userId: number;
	readonly score: number;
}

export interface PoolItem {
	readonly userId: number;
	readonly value: PoolValue;
}

/** Returns nothing to leave the value as it is. It may run more than once. */
export type Transform<T> = (stored: T | undefined) => T | undefined;

/** All that the gallery asks of Roblox's stores. Each call may yield, and may throw: make them inside `attempt`. */
export interface Stores {
	readonly read: <T>(store: string, key: string) => T | undefined;
	/** Returns what the key holds afterwards. `ownerId` tags a value that is about one user. */
	readonly update: <T>(store: string, key: string, transform: Transform<T>, ownerId?: number) => T | undefined;
	readonly scores: (store: string, userIds: readonly number[]) => Map<number, number>;
	readonly updateScore: (store: string, userId: number, transform: Transform<number>) => void;
	/** Highest first, from `least` up, a page at a time for as long as `wantsMore` of the rows so far. */
	readonly topScores: (
		store: string,
		pageSize: number,
		least: number,
		wantsMore?: (rows: readonly ScoreRow[]) => boolean,
	) => ScoreRow[];
	/** False if the game's memory quota is full. Sort keys run from 0 to 1. */
	readonly putInPool: (map: string, item: PoolItem, seconds: number, sortKey: number) => boolean;
	readonly readPool: (map: string, count: number, above?: number, below?: number) => PoolItem[];
	readonly removeFromPool: (map: string, userId: number) => void;
}
