import { Gallery, RankRewards } from "shared/Config/Gallery";
import { utcDay } from "shared/Formulas";
import type { GalleryRecord, PlayerData, Refusal } from "shared/Types";
import { weekAt } from "./week";

/** One design in one week. Replacing an entry makes a new one, which everybody may like again. */
export interface EntryId {
	readonly week: number;
	readonly userId: number;
	readonly revision: number;
}

const likeKey = ({ userId, revision }: EntryId) => `${userId}:${revision}`;

/** A record that has moved on to a later week can never like this entry again, so it counts as having done so. */
export function hasLiked({ likeWeek, liked }: GalleryRecord, entry: EntryId): boolean {
	return likeWeek > entry.week || (likeWeek === entry.week && liked.includes(likeKey(entry)));
}

/** A clock that runs behind does not open a past day again. */
export function likesLeft({ likeDay, likesToday }: GalleryRecord, now: number): number {
	return math.max(0, Gallery.likesPerDay - (utcDay(now) > likeDay ? 0 : likesToday));
}

export function likeRefusal(
	voter: Pick<PlayerData, "level" | "minutesPlayed" | "gallery">,
	voterId: number,
	entry: EntryId,
	now: number,
): Refusal | undefined {
	if (entry.userId === voterId) return "ownEntry";
	if (voter.level < Gallery.unlockLevel) return "levelTooLow";
	if (voter.minutesPlayed < Gallery.voterMinutesPlayed) return "playLonger";
	if (entry.week !== weekAt(now)) return "entryGone";
	if (hasLiked(voter.gallery, entry)) return "alreadyLiked";
	return likesLeft(voter.gallery, now) === 0 ? "noLikesLeft" : undefined;
}

export function withLike(record: GalleryRecord, entry: EntryId, now: number): GalleryRecord {
	return {
		...record,
		likeWeek: entry.week,
		liked: record.likeWeek === entry.week ? [...record.liked, likeKey(entry)] : [likeKey(entry)],
		likeDay: math.max(record.likeDay, utcDay(now)),
		likesToday: Gallery.likesPerDay - likesLeft(record, now) + 1,
	};
}

/** What an entry earns when its week is over, besides the gems for entering. */
export function prizeGems(likes: number, rank: number | undefined): number {
	const forRank = RankRewards.find(({ upToRank }) => rank !== undefined && rank <= upToRank)?.gems ?? 0;
	return forRank + (likes >= Gallery.popularLikes ? Gallery.popularGems : 0);
}
