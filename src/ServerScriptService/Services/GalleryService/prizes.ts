import { Events } from "server/Core/Events";
import type { Session } from "server/Core/Sessions";
import { earn } from "server/Core/Wallet";
import { addToAlbum } from "server/Services/AfkService";
import { Gallery, GalleryCloud } from "shared/Config/Gallery";
import { type Entry, likesIn, revisionIn, StoreNames } from "shared/GalleryRecords";
import { findCase } from "shared/Rules/album";
import { prizeGems } from "shared/Rules/gallery";
import { packRecipe, unpackRecipe } from "shared/Rules/packedRecipe";
import type { Prize } from "shared/Types";
import { lastClosedWeek, ranksOf } from "./hallOfFame";
import { attempt, stores } from "./stores";
import { type Visitor, visitorOf } from "./visitors";

export function payForEntering(session: Session, week: number): void {
	if (session.data.gallery.paidWeek >= week) return;
	session.set("gallery", { ...session.data.gallery, paidWeek: week });
	earn(session, "gems", Gallery.entryGems, "gallery.entry");
	session.saveSoon();
}

function markSettled(session: Session, week: number): void {
	session.set("gallery", { ...session.data.gallery, settledWeek: week });
}

/** A case that has dropped out of the album since comes back, or there would be nothing to frame. */
function frameCase(session: Session, { caseId, recipe: packed = "" }: Entry): void {
	const { data } = session;
	const recipe = unpackRecipe(packed);
	if (!recipe) return;
	const kept = findCase(data, caseId);
	const id = kept && packRecipe(kept.recipe) === packed ? caseId : data.nextCaseId;
	if (id === data.nextCaseId) addToAlbum(session, recipe);
	session.set("framedCases", [
		...data.framedCases.filter((other) => other !== id && findCase(data, other) !== undefined),
		id,
	]);
}

/** Yields. */
function readPrize(week: number, userId: number, { revision }: Entry): Prize {
	const ranked = ranksOf(week).find((row) => row.userId === userId && revisionIn(row.score) === revision);
	const score = ranked?.score ?? stores().scores(StoreNames.likes(week), [userId]).get(userId) ?? 0;
	const likes = revisionIn(score) === revision ? likesIn(score) : 0;
	return { week, likes, rank: ranked?.rank, gems: prizeGems(likes, ranked?.rank) };
}

/** Reads all that it needs, then pays and marks the week with no yield in between, so both are in the same save. */
function settle(session: Session, week: number): void {
	const { UserId } = session.player;
	const entry = stores().read<Entry>(StoreNames.entries(week), tostring(UserId));
	const prize = entry?.recipe !== undefined ? readPrize(week, UserId, entry) : undefined;
	if (!visitorOf(session)) return;

	markSettled(session, week);
	if (!entry || !prize) return;
	payForEntering(session, week);
	if (prize.gems > 0) earn(session, "gems", prize.gems, "gallery.prize");
	if (prize.likes >= Gallery.popularLikes) frameCase(session, entry);
	session.set("lastPrize", prize);
	session.setLive("isPrizeNew", true);
	session.saveSoon();
	if (prize.rank !== undefined) Events.rankEarned.Fire(session, prize.rank);
}

/** Goes through the closed weeks that the save has not settled, oldest first. The entries say what is owed. */
export function settleWeeks(session: Session, visitor: Visitor): void {
	const { data } = session;
	const closed = lastClosedWeek();
	if (data.gallery.settledWeek >= closed || os.clock() < visitor.settleAt) return;
	if (data.gallery.settledWeek === 0 || data.level < Gallery.unlockLevel) return markSettled(session, closed);

	visitor.settleAt = math.huge;
	task.spawn(() => {
		const isSettled = attempt(() => settle(session, data.gallery.settledWeek + 1));
		visitor.settleAt = isSettled ? 0 : os.clock() + GalleryCloud.retrySec;
	});
}
