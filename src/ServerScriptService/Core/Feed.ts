import type { FeedItem } from "shared/Types";
import { allSessions, type Session } from "./Sessions";

/** Tells the whole server, but for a player who has a screen of their own about it. */
export function announce(item: FeedItem, except?: Session): void {
	for (const session of allSessions()) if (session !== except) session.send("Feed", item);
}
