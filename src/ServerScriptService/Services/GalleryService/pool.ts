import { unixTime } from "shared/Clock";
import { Gallery, GalleryCloud } from "shared/Config/Gallery";
import { shardOf, StoreNames } from "shared/GalleryRecords";
import type { EntryId } from "shared/Rules/gallery";
import { weekStart } from "shared/Rules/week";
import { attempt, type PoolItem, stores } from "./stores";

const random = new Random();

/** From a random place in one shard, going round its end. */
function readFromRandomBound(map: string): PoolItem[] {
	const bound = random.NextNumber();
	const after = stores().readPool(map, Gallery.dealSize, bound);
	const missing = Gallery.dealSize - after.size();
	return missing > 0 ? [...after, ...stores().readPool(map, missing, undefined, bound)] : after;
}

/** Reads whole shards side by side. False if any of them failed. */
function readTogether(maps: readonly string[], into: PoolItem[]): boolean {
	let pending = maps.size();
	let isWhole = true;
	for (const map of maps) {
		task.spawn(() => {
			const read = () =>
				stores()
					.readPool(map, 2 * Gallery.dealSize)
					.forEach((item) => into.push(item));
			if (!attempt(read)) isWhole = false;
			pending -= 1;
		});
	}
	while (pending > 0) task.wait();
	return isWhole;
}

/**
 * Yields, and gives a random hand's worth, or nothing if the pool could not be read. In a big game one shard is enough.
 * In a small one the shards are nearly empty, so it goes on to more of them, twice as many each time.
 */
export function samplePool(week: number): PoolItem[] | undefined {
	const maps: string[] = [];
	for (const shard of $range(0, GalleryCloud.poolShards - 1)) maps.push(StoreNames.pool(week, shard));
	random.Shuffle(maps);

	let items: PoolItem[] = [];
	if (!attempt(() => (items = readFromRandomBound(maps[0])))) return undefined;
	for (let first = 1; first < maps.size() && items.size() < Gallery.dealSize; first *= 2) {
		const wave = maps.filter((_, index) => index >= first && index < 2 * first);
		if (!readTogether(wave, items)) return items.isEmpty() ? undefined : items;
	}
	random.Shuffle(items);
	return items.filter((_, index) => index < Gallery.dealSize);
}

export function removeFromPool(week: number, userId: number): void {
	stores().removeFromPool(StoreNames.pool(week, shardOf(userId)), userId);
}

/** The pool is in random order, so "the oldest" are those of a sample whose owners have been away the longest. */
function makeRoom(week: number): void {
	const oldestFirst = (samplePool(week) ?? []).sort((left, right) => left.value[1] < right.value[1]);
	for (const { userId } of oldestFirst.filter((_, index) => index < GalleryCloud.evictions)) {
		removeFromPool(week, userId);
	}
}

/** Puts an entry in the pool until its week ends. Returns whether there was room. */
export function offer({ week, userId, revision }: EntryId, recipe: string): boolean {
	const now = unixTime();
	const put = () =>
		stores().putInPool(
			StoreNames.pool(week, shardOf(userId)),
			{ userId, value: [revision, now - weekStart(week), recipe] },
			math.max(1, weekStart(week + 1) - now),
			random.NextNumber(),
		);
	if (put()) return true;
	makeRoom(week);
	return put();
}
