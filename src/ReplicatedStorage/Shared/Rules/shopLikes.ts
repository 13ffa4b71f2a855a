import type { ShopsLiked } from "shared/Types";

/** The owners whose shops have been liked today. A clock that runs behind does not open a past day again. */
export function likedToday({ day, ownerIds }: ShopsLiked, today: number): readonly number[] {
	return today > day ? [] : ownerIds;
}
