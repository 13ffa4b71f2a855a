import type { Session } from "server/Core/Sessions";
import { earn } from "server/Core/Wallet";
import { unixTime } from "shared/Clock";
import { TipJar } from "shared/Config/Economy";
import { tickJar } from "shared/Formulas";
import { jarRate } from "shared/Rules/album";
import type { Jar, PlayerData, Refusal } from "shared/Types";

/** Call it before the rack changes, so that past minutes earn at their own rate. */
export function fillJar(session: Session): void {
	const { perMin, cap } = jarRate(session.data);
	session.set("tipJar", tickJar(session.data.tipJar, perMin, cap, unixTime()));
}

/** A player's time away: the save as they left it, and the jar as they found it. */
const absences = new WeakMap<Session, { readonly left: PlayerData; found: Jar }>();

function summarise(session: Session, before: Jar, after: Jar): void {
	const awayMinutes = (after.lastTick - before.lastTick).idiv(60);
	const earned = math.floor(after.amount) - math.floor(before.amount);
	const isReturning = before.lastTick > 0 && awayMinutes >= TipJar.welcomeBackMinutes;
	if (isReturning) session.setLive("welcomeBack", { awayMinutes, earned });
}

export function welcomeBack(session: Session): void {
	const left = { ...session.data };
	fillJar(session);
	absences.set(session, { left, found: session.data.tipJar });
	summarise(session, left.tipJar, session.data.tipJar);
}

/** The time away was paid by the saved passes. This adds what it earns with those that Roblox has since confirmed. */
export function topUpAbsence(session: Session): void {
	const absence = absences.get(session);
	if (!absence) return;
	const { left, found } = absence;
	const { passes, tipJar } = session.data;
	const { perMin, cap } = jarRate({ ...left, passes });
	const due = tickJar(left.tipJar, perMin, cap, found.lastTick);
	if (due.amount <= found.amount) return;
	absence.found = due;
	session.set("tipJar", { ...tipJar, amount: tipJar.amount + due.amount - found.amount });
	summarise(session, left.tipJar, due);
}

export function collectJar(session: Session): Refusal | undefined {
	fillJar(session);
	const jar = session.data.tipJar;
	const whole = math.floor(jar.amount);
	if (whole === 0) return "jarEmpty";
	session.set("tipJar", { ...jar, amount: jar.amount - whole });
	earn(session, "cash", whole, "tipJar");
	return undefined;
}
