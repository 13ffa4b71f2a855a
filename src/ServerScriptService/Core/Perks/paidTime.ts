import { sum } from "shared/Formulas";
import { allSessions, type Session } from "server/Core/Sessions";

/** A party is on for as long as anyone here has party time left. */
export function showParty(): void {
	const seconds = sum(allSessions(), ({ data }) => data.partySec);
	for (const session of allSessions()) session.setLive("serverPartySec", seconds);
}

export function addBoostMinutes(session: Session, minutes: number): void {
	session.set("boostSec", session.data.boostSec + minutes * 60);
}

export function addPartyMinutes(session: Session, minutes: number): void {
	session.set("partySec", session.data.partySec + minutes * 60);
	showParty();
}

/** No paid second is wasted: parties run one after another, and every boost waits for them. */
export function runPaidTime(seconds: number): void {
	const host = allSessions().find(({ data }) => data.partySec > 0);
	if (host) {
		host.set("partySec", math.max(0, host.data.partySec - seconds));
		return showParty();
	}
	for (const session of allSessions()) session.set("boostSec", math.max(0, session.data.boostSec - seconds));
}
