import type { Session } from "server/Core/Sessions";
import { GalleryCloud } from "shared/Config/Gallery";
import { scoreAfterLikes, StoreNames } from "shared/GalleryRecords";
import { type EntryId, hasLiked } from "shared/Rules/gallery";
import { attempt, stores } from "./stores";
import { visitorOf } from "./visitors";

interface Like {
	readonly voter: Session;
	readonly entry: EntryId;
	readonly givenAt: number;
}

/** Oldest first. */
let waiting: Like[] = [];
let writers = 0;

export function queueLike(voter: Session, entry: EntryId): void {
	waiting.push({ voter, entry, givenAt: os.clock() });
	voter.saveSoon();
}

/** Only the voter's save knows what they have liked. Until it is written, a crash would let them like again. */
function isRemembered({ voter, entry }: Like): boolean {
	const { gallery } = voter.stored();
	return gallery !== undefined && hasLiked(gallery, entry);
}

function isAbandoned(like: Like): boolean {
	return os.clock() - like.givenAt > GalleryCloud.unsavedLikeSec && !visitorOf(like.voter) && !isRemembered(like);
}

/** Writes all that are ready for the entry that has waited longest. Returns whether to go on to the next. */
function writeOldest(): boolean {
	const entry = waiting.find(isRemembered)?.entry;
	if (!entry) return false;
	const batch = waiting.filter((like) => like.entry === entry && isRemembered(like));
	waiting = waiting.filter((like) => !batch.includes(like));

	let mayHaveLanded = false;
	const isWritten = attempt(() =>
		stores().updateScore(StoreNames.likes(entry.week), entry.userId, (score) => {
			mayHaveLanded = true;
			return scoreAfterLikes(score, entry.revision, batch.size());
		}),
	);
	// A write that failed before its transform ran cannot have changed anything, so it alone is safe to repeat.
	if (!isWritten && !mayHaveLanded) for (const like of batch) waiting.push(like);
	return isWritten;
}

/** Starts writing the likes that are ready, on up to this many threads. */
export function flushLikes(threads = 1): void {
	waiting = waiting.filter((like) => !isAbandoned(like));
	for (const _ of $range(writers + 1, threads)) {
		writers += 1;
		task.spawn(() => {
			while (writeOldest());
			writers -= 1;
		});
	}
}

export function hasUnwrittenLikes(): boolean {
	return writers > 0 || !waiting.isEmpty();
}
