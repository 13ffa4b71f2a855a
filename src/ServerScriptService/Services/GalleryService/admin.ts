// For the game's owner, from Studio's command bar. These reach the live game's stores, and throw if one fails.
import { DataStoreService } from "@rbxts/services";
import { GalleryCloud } from "shared/Config/Gallery";
import { saveKey, Saves } from "shared/Config/Saves";
import {
	copyKey,
	type Entry,
	type Ranked,
	RANKS_KEY,
	scoreAfterReplacing,
	StoreNames,
	TAKEN_DOWN,
} from "shared/GalleryRecords";
import { weekAt, weekLabel } from "shared/Rules/week";
import { cloudStores } from "./stores/cloudStores";

const live = cloudStores("", () => undefined);

/** The command bar has no server, so no server's clock. */
const thisWeek = () => weekAt(DateTime.now().UnixTimestamp);

function checkUserId(userId: unknown): void {
	assert(typeIs(userId, "number") && userId > 0 && userId % 1 === 0, `${userId} is not a user id`);
}

function weekOfLabel(label: unknown): number {
	for (const week of $range(thisWeek(), 1, -1)) if (weekLabel(week) === label) return week;
	error(`${label} is not a week that has begun. Give its year and ISO number, such as 202653`);
}

/** The others keep their ranks, since their prizes may have been paid. */
function removeFromHallOfFame(week: number, userId: number): void {
	const store = StoreNames.hallOfFame(week);
	const ranks = live.read<readonly Ranked[]>(store, RANKS_KEY);
	if (!ranks?.some((row) => row.userId === userId)) return;
	const without = (stored = ranks) => stored.filter((row) => row.userId !== userId);
	// Every copy is written, so that no server can fill one from an older read. The original is last, so that a rerun gets here.
	for (const index of $range(1, GalleryCloud.copies)) live.update<readonly Ranked[]>(store, copyKey(index), without);
	live.update<readonly Ranked[]>(store, RANKS_KEY, without);
}

/** Removes a player's entry with its likes and its prize, and bars them for that week. By default, this week. */
export function takeDown(userId: number, label?: number): void {
	checkUserId(userId);
	const week = label === undefined ? thisWeek() : weekOfLabel(label);
	const blank = (stored?: Entry) => stored && { revision: TAKEN_DOWN, caseId: 0 };
	const entry = live.update<Entry>(StoreNames.entries(week), tostring(userId), blank, userId);
	assert(entry, `User ${userId} has no entry in week ${weekLabel(week)}`);

	// Studio cannot reach the live pool. Live servers drop from it whatever its score says is gone.
	live.updateScore(StoreNames.likes(week), userId, (score) => scoreAfterReplacing(score, TAKEN_DOWN));
	removeFromHallOfFame(week, userId);
	print(`Took down the entry of user ${userId} in week ${weekLabel(week)}`);
}

function weeksWithEntries(): number[] {
	const weeks: number[] = [];
	const pages = DataStoreService.ListDataStoresAsync("Gallery_");
	for (;;) {
		for (const { DataStoreName } of pages.GetCurrentPage() as DataStoreInfo[]) {
			const label = tonumber(DataStoreName.match("^Gallery_(%d+)$")[0]);
			if (label !== undefined) weeks.push(weekOfLabel(label));
		}
		if (pages.IsFinished) return weeks;
		pages.AdvanceToNextPageAsync();
	}
}

/** Removes a user from every store, their save included. It is safe to run again. */
export function eraseUser(userId: number): void {
	checkUserId(userId);
	const key = tostring(userId);
	for (const week of weeksWithEntries()) {
		if (!live.read<Entry>(StoreNames.entries(week), key)) continue;
		DataStoreService.GetOrderedDataStore(StoreNames.likes(week)).RemoveAsync(key);
		removeFromHallOfFame(week, userId);
		DataStoreService.GetDataStore(StoreNames.entries(week)).RemoveAsync(key);
	}
	for (const board of [StoreNames.shopLikes, StoreNames.casesCrafted]) {
		DataStoreService.GetOrderedDataStore(board).RemoveAsync(key);
	}
	for (const index of $range(1, GalleryCloud.copies)) {
		DataStoreService.GetDataStore(StoreNames.boards).RemoveAsync(copyKey(index));
	}
	DataStoreService.GetDataStore(Saves.store).RemoveAsync(saveKey(userId));
	print(`Erased user ${userId}`);
}
