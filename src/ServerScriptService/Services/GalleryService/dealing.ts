import type { Session } from "server/Core/Sessions";
import { unixTime } from "shared/Clock";
import { Gallery, GalleryCloud } from "shared/Config/Gallery";
import { revisionIn, StoreNames, TAKEN_DOWN } from "shared/GalleryRecords";
import { hasLiked } from "shared/Rules/gallery";
import { weekAt } from "shared/Rules/week";
import type { Refusal } from "shared/Types";
import { currentExhibits, exhibit, type Exhibit } from "./exhibits";
import { learnNames } from "./names";
import { removeFromPool, samplePool } from "./pool";
import { attempt, secondsUntilTurn, stores } from "./stores";
import { showHand, type Visitor, visitorOf } from "./visitors";

/** A deal does not wait longer than this for the budget: what the server has read before will do. */
const LONGEST_TURN_SEC = 3;

const random = new Random();
let readAt = 0;
let poolState: "reading" | "read" | "failed" = "read";

/** The pool is only a hint. The likes store says which revision of an entry stands, and whether any does. */
function readPool(week: number): boolean {
	const items = samplePool(week);
	if (!items) return false;
	const userIds = items.map(({ userId }) => userId);
	return attempt(() => {
		const scores = stores().scores(StoreNames.likes(week), userIds);
		learnNames(userIds);
		for (const { userId, value } of items) {
			const [revision, , recipe] = value;
			const score = scores.get(userId);
			exhibit({ week, userId, revision }, recipe, score);
			// One that was only replaced is left alone: its successor may be under the same key by now.
			if (score !== undefined && revisionIn(score) !== TAKEN_DOWN) continue;
			task.spawn(attempt, () => removeFromPool(week, userId));
		}
	});
}

function restock(): void {
	if (poolState === "reading" || os.clock() < readAt) return;
	if (secondsUntilTurn("scoreRead", Gallery.dealSize) > LONGEST_TURN_SEC) return;
	poolState = "reading";
	task.spawn(() => {
		poolState = readPool(weekAt(unixTime())) ? "read" : "failed";
		readAt = os.clock() + (poolState === "read" ? GalleryCloud.poolSec : GalleryCloud.retrySec);
	});
}

/** At random, but what the player has just seen comes later, and what they have liked last. */
function draw({ player, data }: Session, { hand = [] }: Visitor): Exhibit[] {
	const staleness = (shown: Exhibit) => (hasLiked(data.gallery, shown) ? 2 : hand.includes(shown) ? 1 : 0);
	return currentExhibits()
		.filter(({ userId }) => userId !== player.UserId)
		.map((shown) => ({ shown, place: staleness(shown) + random.NextNumber() }))
		.sort((left, right) => left.place < right.place)
		.mapFiltered(({ shown }, index) => (index < Gallery.dealSize ? shown : undefined));
}

export function deal(session: Session): Refusal | undefined {
	const visitor = visitorOf(session)!;
	if (session.data.level < Gallery.unlockLevel) return "levelTooLow";
	if (visitor.isDealing) return undefined;
	visitor.isDealing = true;
	restock();
	task.spawn(() => {
		const deadline = os.clock() + GalleryCloud.patienceSec;
		while (poolState === "reading" && os.clock() < deadline) task.wait();
		const hand = draw(session, visitor);
		visitor.lastHand = visitor.hand;
		visitor.hand = hand.isEmpty() && poolState !== "read" ? undefined : hand;
		visitor.deal += 1;
		visitor.isDealing = false;
		showHand(session);
	});
	return undefined;
}
