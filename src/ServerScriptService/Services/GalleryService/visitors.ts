import { allSessions, type Session } from "server/Core/Sessions";
import { unixTime } from "shared/Clock";
import { type Codec, encode } from "shared/Codec";
import { handCodec, ownEntryCodec, townEntriesCodec } from "shared/Codec/gallery";
import { Gallery } from "shared/Config/Gallery";
import type { Entry } from "shared/GalleryRecords";
import { hasLiked, likesLeft } from "shared/Rules/gallery";
import { unpackRecipe } from "shared/Rules/packedRecipe";
import type { Card, GalleryFeeds, OwnEntry } from "shared/Types";
import type { Exhibit } from "./exhibits";

/** A player's entry in one week, as far as this server knows. */
export interface Entrant {
	readonly week: number;
	status: OwnEntry["status"];
	entry?: Entry;
	exhibit?: Exhibit;
	/** The revision that has been put in the pool during this visit. */
	offered?: number;
	/** By `os.clock()`. */
	checkAt: number;
	isBusy: boolean;
}

/** What the gallery keeps about a player for as long as they are here. */
export interface Visitor {
	entrant: Entrant;
	deal: number;
	/** Absent if the last deal failed. */
	hand?: readonly Exhibit[];
	/** The one before, since a like can cross a new deal on the wire. */
	lastHand?: readonly Exhibit[];
	isDealing: boolean;
	settleAt: number;
}

const visitors = new Map<Session, Visitor>();

export function newEntrant({ data }: Session, week: number): Entrant {
	const mayHaveEntry = data.level >= Gallery.unlockLevel;
	return { week, status: mayHaveEntry ? "loading" : "ready", checkAt: mayHaveEntry ? 0 : math.huge, isBusy: false };
}

export function addVisitor(session: Session, week: number): void {
	visitors.set(session, { entrant: newEntrant(session, week), deal: 0, isDealing: false, settleAt: 0 });
	session.trove.add(() => visitors.delete(session));
}

/** Nothing once the player has left. Ask again after every yield, before changing their save. */
export function visitorOf(session: Session): Visitor | undefined {
	return visitors.get(session);
}

/** The entries in the square's frames and on the racks. */
export function townExhibits(): { readonly plotId: number; readonly exhibit: Exhibit }[] {
	return allSessions().mapFiltered((session) => {
		const exhibit = visitorOf(session)?.entrant.exhibit;
		return exhibit && !exhibit.isWithdrawn ? { plotId: session.live.plotId, exhibit } : undefined;
	});
}

/** Sends a value only if it packs to other bytes than the client has. */
export function feed<T>(
	session: Session,
	key: Exclude<keyof GalleryFeeds, "isPrizeNew">,
	codec: Codec<T>,
	value: T,
): void {
	const [sent, packed] = [session.live[key], encode(codec, value)];
	if (!sent || buffer.tostring(sent) !== buffer.tostring(packed)) session.setLive(key, packed);
}

function cardOf({ data }: Session, exhibit: Exhibit): Card {
	const { id, name, recipe, likes } = exhibit;
	return { id, name, recipe, likes, isLiked: hasLiked(data.gallery, exhibit) };
}

export function showHand(session: Session): void {
	const visitor = visitorOf(session);
	if (!visitor || visitor.deal === 0) return;
	feed(session, "hand", handCodec, {
		deal: visitor.deal,
		cards: visitor.hand?.map((shown) => cardOf(session, shown)),
	});
}

/** Brings everyone's own entry, and the town's, up to date on their screens. */
export function showEntries(): void {
	const town = townExhibits();
	for (const session of allSessions()) {
		const entrant = visitorOf(session)?.entrant;
		if (!entrant) continue;
		const { week, status, entry, exhibit } = entrant;
		feed(session, "ownEntry", ownEntryCodec, {
			week,
			status,
			recipe: entry?.recipe !== undefined ? unpackRecipe(entry.recipe) : undefined,
			likes: exhibit?.likes ?? 0,
			isTakenDown: entry !== undefined && entry.recipe === undefined,
			likesLeft: likesLeft(session.data.gallery, unixTime()),
		});
		const cards = town.map(({ plotId, exhibit }) => ({ ...cardOf(session, exhibit), plotId }));
		feed(session, "townEntries", townEntriesCodec, cards);
	}
}
