import { countsForRank } from "server/Core/Likes";
import type { Session } from "server/Core/Sessions";
import { unixTime } from "shared/Clock";
import { likeRefusal, withLike } from "shared/Rules/gallery";
import type { Refusal } from "shared/Types";
import { queueLike } from "./likeQueue";
import { showEntries, showHand, townExhibits, visitorOf } from "./visitors";

export function likeEntry(session: Session, cardId: number): Refusal | undefined {
	const { player, data } = session;
	const { hand = [], lastHand = [] } = visitorOf(session)!;
	const shown = [...hand, ...lastHand, ...townExhibits().map(({ exhibit }) => exhibit)];
	const exhibit = shown.find(({ id }) => id === cardId);
	if (!exhibit) return "notDealt";
	const refusal = exhibit.isWithdrawn ? "entryGone" : likeRefusal(data, player.UserId, exhibit, unixTime());
	if (refusal !== undefined) return refusal;

	session.set("gallery", withLike(data.gallery, exhibit, unixTime()));
	exhibit.likes += 1;
	if (countsForRank(player)) queueLike(session, exhibit);
	else exhibit.unrankedLikes += 1;
	showHand(session);
	showEntries();
	return undefined;
}
