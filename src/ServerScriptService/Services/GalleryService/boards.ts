import type { Session } from "server/Core/Sessions";
import { unixTime } from "shared/Clock";
import { type BoardId, Gallery, GalleryCloud } from "shared/Config/Gallery";
import { likesIn, ONE_LIKE, StoreNames } from "shared/GalleryRecords";
import { weekAt } from "shared/Rules/week";
import type { PlayerData } from "shared/Types";
import { byLikesThenId, ownCopy } from "./hallOfFame";
import { attempt, type ScoreRow, stores } from "./stores";

/** The three boards as one server listed them, kept for the others that share its copy. */
export interface Listing {
	readonly listedAt: number;
	readonly rows: Readonly<Record<BoardId, readonly ScoreRow[]>>;
}

const TOTALS = [
	{ store: StoreNames.shopLikes, of: (data: PlayerData) => data.shopLikes },
	{ store: StoreNames.casesCrafted, of: (data: PlayerData) => data.stats.casesCrafted },
] as const;

let writing = 0;

function list(now: number): Listing {
	const top = (store: string, least: number) =>
		stores()
			.topScores(store, Gallery.boardRows, least)
			.filter((_, index) => index < Gallery.boardRows);
	const weekLikes = top(StoreNames.likes(weekAt(now)), ONE_LIKE)
		.sort(byLikesThenId)
		.map(({ userId, score }) => ({ userId, score: likesIn(score) }));
	const [shopLikes, casesCrafted] = TOTALS.map(({ store }) => top(store, 1));
	return { listedAt: now, rows: { weekLikes, shopLikes, casesCrafted } };
}

/** Yields. */
export function readBoards(): Listing["rows"] {
	const now = unixTime();
	const kept = stores().read<Listing>(StoreNames.boards, ownCopy);
	if (kept && math.abs(now - kept.listedAt) < GalleryCloud.squareSec && weekAt(kept.listedAt) === weekAt(now)) {
		return kept.rows;
	}
	const listing = list(now);
	attempt(() => stores().update<Listing>(StoreNames.boards, ownCopy, () => listing));
	return listing.rows;
}

/** Writes a player's totals now and then, and as they leave. Each is the whole total, so the next mends a lost one. */
export function followTotals(session: Session): void {
	const { player, data, trove } = session;
	const written = TOTALS.map(({ of }) => of(data));
	const write = () =>
		TOTALS.forEach(({ store, of }, index) => {
			const total = of(data);
			if (total === written[index]) return;
			writing += 1;
			task.spawn(() => {
				if (attempt(() => stores().updateScore(store, player.UserId, () => total))) written[index] = total;
				writing -= 1;
			});
		});
	trove.add(write);
	trove.add(
		task.spawn(() => {
			for (;;) {
				task.wait(GalleryCloud.totalsSec);
				write();
			}
		}),
	);
}

export function hasUnwrittenTotals(): boolean {
	return writing > 0;
}
