import { unixTime } from "shared/Clock";
import { GalleryCloud } from "shared/Config/Gallery";
import { likesIn, revisionIn } from "shared/GalleryRecords";
import type { EntryId } from "shared/Rules/gallery";
import { unpackRecipe } from "shared/Rules/packedRecipe";
import { weekAt } from "shared/Rules/week";
import type { CaseRecipe } from "shared/Types";
import { nameOf } from "./names";

/** An entry that this server shows, and so takes likes for. */
export interface Exhibit extends EntryId {
	readonly id: number;
	readonly name: string;
	readonly recipe: CaseRecipe;
	/** As shown here: it runs ahead of the store by the likes that are still on their way. */
	likes: number;
	/** Those from new accounts, which never reach the store. */
	unrankedLikes: number;
	/** It has been replaced or taken down. */
	isWithdrawn: boolean;
	checkedAt: number;
}

const byOwner = new Map<number, Exhibit>();
let lastId = 0;

export function withdraw(userId: number): void {
	const exhibit = byOwner.get(userId);
	if (exhibit) exhibit.isWithdrawn = true;
	byOwner.delete(userId);
}

/** Shows an entry whose `score` has just been read. Nothing if the score is for another revision, or for none. */
export function exhibit(entry: EntryId, packed: string, score: number | undefined): Exhibit | undefined {
	const { week, userId, revision } = entry;
	let shown = byOwner.get(userId);
	if (shown && (shown.week < week || score === undefined || shown.revision < revisionIn(score))) {
		withdraw(userId);
		shown = undefined;
	}
	const recipe = unpackRecipe(packed);
	if (!recipe || score === undefined || revisionIn(score) !== revision) return undefined;
	// A slow answer can be about an entry that this server already knows to be gone.
	if (shown && (shown.week !== week || shown.revision !== revision)) return undefined;

	const name = nameOf(userId);
	shown ??= { ...entry, id: ++lastId, name, recipe, likes: 0, unrankedLikes: 0, isWithdrawn: false, checkedAt: 0 };
	shown.likes = math.max(shown.likes, likesIn(score) + shown.unrankedLikes);
	shown.checkedAt = os.clock();
	byOwner.set(userId, shown);
	return shown;
}

/** This week's, in a fixed order. One that has not been checked for a while may have been taken down, and is let go. */
export function currentExhibits(): Exhibit[] {
	const week = weekAt(unixTime());
	const current: Exhibit[] = [];
	for (const [userId, shown] of byOwner) {
		if (shown.week === week && os.clock() - shown.checkedAt < GalleryCloud.cacheSec) current.push(shown);
		else byOwner.delete(userId);
	}
	return current.sort((left, right) => left.id < right.id);
}
