import { DataStoreService, MemoryStoreService } from "@rbxts/services";
import type { PoolValue } from "shared/GalleryRecords";
import { ask } from "./outage";
import type { RequestKind } from "./pace";
import type { ScoreRow, Stores, Transform } from "./Stores";

const QUOTA_FULL = "MemoryOverLimit";

const bound = (sortKey?: number) => (sortKey === undefined ? undefined : { sortKey });

/** Roblox's stores, with `suffix` on each name. `pace` yields until a request may go. */
export function cloudStores(suffix: string, pace: (kind: RequestKind, count?: number) => void): Stores {
	const standard = (name: string) => DataStoreService.GetDataStore(name + suffix);
	const ordered = (name: string) => DataStoreService.GetOrderedDataStore(name + suffix);
	const sorted = (name: string) => MemoryStoreService.GetSortedMap(name + suffix);

	return {
		read: <T>(store: string, key: string) => {
			pace("read");
			return ask(() => standard(store).GetAsync<T>(key)[0]);
		},

		update: <T>(store: string, key: string, transform: Transform<T>, ownerId = 0) => {
			pace("read");
			pace("write");
			let held: T | undefined;
			ask(() => {
				standard(store).UpdateAsync<T, T>(key, (stored) => {
					const written = transform(stored);
					held = written ?? stored;
					// Roblox refuses the negative ids of Studio's players.
					return $tuple(written, ownerId > 0 ? [ownerId] : []);
				});
			});
			return held;
		},

		scores: (store, userIds) => {
			if (userIds.isEmpty()) return new Map();
			pace("scoreRead", userIds.size());
			const found = ask(() => ordered(store).BatchGetAsync(userIds.map((id) => tostring(id))));
			return new Map(
				[...(found as Map<string, { value: number }>)].map(([key, row]) => [tonumber(key)!, row.value]),
			);
		},

		updateScore: (store, userId, transform) => {
			pace("scoreRead");
			pace("scoreWrite");
			ask(() => ordered(store).UpdateAsync(tostring(userId), transform));
		},

		topScores: (store, pageSize, least, wantsMore) => {
			pace("scoreList");
			const pages = ask(() => ordered(store).GetSortedAsync(false, pageSize, least));
			const rows: ScoreRow[] = [];
			for (;;) {
				for (const { key, value } of pages.GetCurrentPage()) {
					rows.push({ userId: tonumber(key)!, score: value as number });
				}
				if (pages.IsFinished || !wantsMore?.(rows)) return rows;
				pace("scoreList");
				ask(() => pages.AdvanceToNextPageAsync());
			}
		},

		putInPool: (map, { userId, value }, seconds, sortKey) =>
			ask(() => {
				const [ok, problem] = pcall(() => sorted(map).SetAsync(tostring(userId), value, seconds, sortKey));
				if (!ok && tostring(problem).find(QUOTA_FULL, 1, true)[0] === undefined) error(problem, 0);
				return ok;
			}),

		readPool: (map, count, above, below) =>
			ask(() => sorted(map).GetRangeAsync(Enum.SortDirection.Ascending, count, bound(above), bound(below))).map(
				({ key, value }) => ({ userId: tonumber(key)!, value: value as PoolValue }),
			),

		removeFromPool: (map, userId) => ask(() => sorted(map).RemoveAsync(tostring(userId))),
	};
}
