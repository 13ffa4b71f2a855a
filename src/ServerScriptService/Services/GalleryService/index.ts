import { acceptLikes } from "server/Core/Likes";
import { handle } from "server/Core/Net";
import { allSessions, type Service, type Session } from "server/Core/Sessions";
import { unixTime } from "shared/Clock";
import { GalleryCloud } from "shared/Config/Gallery";
import { utcDay } from "shared/Formulas";
import { weekAt } from "shared/Rules/week";
import { every } from "shared/Ticks";
import { followTotals, hasUnwrittenTotals } from "./boards";
import { deal } from "./dealing";
import { checkEntry, submit } from "./entries";
import { flushLikes, hasUnwrittenLikes } from "./likeQueue";
import { likeEntry } from "./likes";
import { settleWeeks } from "./prizes";
import { refreshSquare, showSquare } from "./square";
import { openStores, stopPacing } from "./stores";
import { addVisitor, showEntries, visitorOf } from "./visitors";

const CLOSING_WRITERS = 10;
const CLOSING_POLL_SEC = 0.25;

let shownDay = 0;

function tick(): void {
	for (const session of allSessions()) {
		const visitor = visitorOf(session);
		if (!visitor) continue;
		refreshSquare();
		checkEntry(session, visitor);
		settleWeeks(session, visitor);
	}
	// A new day brings new likes to give.
	const today = utcDay(unixTime());
	if (today !== shownDay) showEntries();
	shownDay = today;
}

function countMinutes(session: Session): void {
	for (;;) {
		task.wait(60);
		session.set("minutesPlayed", session.data.minutesPlayed + 1);
	}
}

function finishWriting(): void {
	const deadline = os.clock() + GalleryCloud.closingSec;
	stopPacing();
	// The first wait lets the players leave, which writes their saves and their totals.
	do {
		flushLikes(CLOSING_WRITERS);
		task.wait(CLOSING_POLL_SEC);
	} while (os.clock() < deadline && (hasUnwrittenLikes() || hasUnwrittenTotals()));
}

/** Best Case of the Week, and the square's boards. Nothing else in the game ever waits for it. */
export const GalleryService: Service = {
	start: () => {
		handle("GallerySubmit", submit);
		handle("GalleryDeal", deal);
		acceptLikes("entry", likeEntry);
		every("Gallery", GalleryCloud.tickSec, tick);
		every("GalleryLikes", GalleryCloud.flushSec, flushLikes);
		game.BindToClose(finishWriting);
	},

	onJoin: (session) => {
		openStores(session.live.isSaving);
		addVisitor(session, weekAt(unixTime()));
		session.trove.add(task.spawn(countMinutes, session));
		followTotals(session);
		showSquare(session);
		showEntries();
	},

	onLeave: showEntries,
};
