import { unixTime } from "shared/Clock";
import { Gallery, GalleryCloud } from "shared/Config/Gallery";
import {
	copyKey,
	type Entry,
	likesIn,
	ONE_LIKE,
	type Ranked,
	RANKS_KEY,
	revisionIn,
	StoreNames,
} from "shared/GalleryRecords";
import { weekAt } from "shared/Rules/week";
import { type ScoreRow, stores } from "./stores";

const PAGE_SIZE = 100;

const beingRead = new Set<number>();
const random = new Random();
/** The square root makes the first arrivals few, and it is only they who race. */
const freezeDelay = GalleryCloud.freezeAfterSec + GalleryCloud.freezeSpreadSec * math.sqrt(random.NextNumber());

/** One key cannot be read by every server of a big game, so each has a copy to read. */
export const ownCopy: string = copyKey(random.NextInteger(1, GalleryCloud.copies));

/** The latest week that this server takes to be over, with all of its likes in. */
export function lastClosedWeek(): number {
	return weekAt(unixTime() - freezeDelay) - 1;
}

export function byLikesThenId(left: ScoreRow, right: ScoreRow): boolean {
	const lead = likesIn(left.score) - likesIn(right.score);
	return lead === 0 ? left.userId < right.userId : lead > 0;
}

/** The store has no order for ties, so every entry that ties with the last rank has to be read. */
function isTieOpen(rows: readonly ScoreRow[]): boolean {
	const last = rows[Gallery.frozenRanks - 1];
	return last === undefined || likesIn(last.score) === likesIn(rows[rows.size() - 1].score);
}

function rank(week: number): Ranked[] {
	const ranks: Ranked[] = [];
	for (const row of stores().topScores(StoreNames.likes(week), PAGE_SIZE, ONE_LIKE, isTieOpen).sort(byLikesThenId)) {
		const rank = ranks.size() + 1;
		if (rank > Gallery.frozenRanks) break;
		const isFramed = rank <= Gallery.hallOfFameFrames;
		const entry = isFramed ? stores().read<Entry>(StoreNames.entries(week), tostring(row.userId)) : undefined;
		if (!isFramed || entry?.revision === revisionIn(row.score)) ranks.push({ ...row, rank, recipe: entry?.recipe });
	}
	return ranks;
}

function readOrWriteOnce(store: string, key: string, make: () => readonly Ranked[]): readonly Ranked[] {
	const found = stores().read<readonly Ranked[]>(store, key);
	if (found) return found;
	const made = make();
	return stores().update<readonly Ranked[]>(store, key, (stored) => (stored ? undefined : made))!;
}

/** The ranks of a closed week, frozen now if nobody has yet. Any failure throws, so none is ever taken for "empty". */
export function ranksOf(week: number): readonly Ranked[] {
	// The square and every entrant ask at the same moment, and one of them is enough to do the freezing.
	while (beingRead.has(week)) task.wait();
	beingRead.add(week);
	try {
		const store = StoreNames.hallOfFame(week);
		return readOrWriteOnce(store, ownCopy, () => readOrWriteOnce(store, RANKS_KEY, () => rank(week)));
	} finally {
		beingRead.delete(week);
	}
}
