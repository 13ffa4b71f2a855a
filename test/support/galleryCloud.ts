import {
	type Entry,
	likesIn,
	type PoolValue,
	type Ranked,
	RANKS_KEY,
	scoreOf,
	shardOf,
	StoreNames,
} from "shared/GalleryRecords";
import { packRecipe } from "shared/Rules/packedRecipe";
import { weekAt, weekStart } from "shared/Rules/week";
import type { CaseRecipe } from "shared/Types";
import { cloudOf, memoryOf, orderedStoreOf, type World } from "test/engine";
import { randomRecipe } from "./samples";

/** Far above the ids that scenarios' own players get. */
export const FIRST_STRANGER = 500_000;

export function thisWeek(world: World): number {
	return weekAt(math.floor(world.unixTime()));
}

export interface Seed {
	readonly week?: number;
	readonly likes?: number;
	readonly recipe?: CaseRecipe;
	readonly caseId?: number;
}

/** Stores an entry as a server elsewhere would have. This week's goes into the pool too, if there is room. */
export function seedEntry(world: World, userId: number, seed: Seed = {}): void {
	const { week = thisWeek(world), likes = 0, caseId = 1 } = seed;
	const recipe = packRecipe(seed.recipe ?? randomRecipe(new Random(userId)));
	const entry: Entry = { revision: 1, recipe, caseId };
	cloudOf(world).write(StoreNames.entries(week), `${userId}`, entry, [userId]);
	orderedStoreOf(world, StoreNames.likes(week)).set(`${userId}`, scoreOf(likes, 1));
	if (week !== thisWeek(world)) return;
	const now = math.floor(world.unixTime());
	const value: PoolValue = [1, now - weekStart(week), recipe];
	const map = StoreNames.pool(week, shardOf(userId));
	pcall(() => memoryOf(world).set(map, `${userId}`, value, weekStart(week + 1) - now, world.random.next()));
}

export function seedStrangers(world: World, count: number, seedOf: (index: number) => Seed = () => ({})): void {
	for (const index of $range(0, count - 1)) seedEntry(world, FIRST_STRANGER + index, seedOf(index));
}

export function storedEntry(world: World, userId: number, week = thisWeek(world)): Entry | undefined {
	return cloudOf(world).read<Entry>(StoreNames.entries(week), `${userId}`);
}

export function storedLikes(world: World, userId: number, week = thisWeek(world)): number {
	return likesIn(orderedStoreOf(world, StoreNames.likes(week)).get(`${userId}`) ?? 0);
}

export function totalStoredLikes(world: World, week = thisWeek(world)): number {
	return [...orderedStoreOf(world, StoreNames.likes(week))].reduce((sum, [, score]) => sum + likesIn(score), 0);
}

export function frozenRanks(world: World, week: number): readonly Ranked[] | undefined {
	return cloudOf(world).read<readonly Ranked[]>(StoreNames.hallOfFame(week), RANKS_KEY);
}

export function isInPool(world: World, userId: number): boolean {
	return memoryOf(world)
		.items(StoreNames.pool(thisWeek(world), shardOf(userId)))
		.some(({ key }) => key === `${userId}`);
}
