import type { Session } from "server/Core/Sessions";
import { earn } from "server/Core/Wallet";
import { unixTime } from "shared/Clock";
import { TipJar } from "shared/Config/Economy";
import { tickJar } from "shared/Formulas";
import { jarRate } from "shared/Rules/album";
import type { Refusal } from "shared/Types";

/** Call it before the rack changes, so that past minutes earn at their own rate. */
export function fillJar(session: Session): void {
	const { perMin, cap } = jarRate(session.data);
	session.set("tipJar", tickJar(session.data.tipJar, perMin, cap, unixTime()));
}

export function welcomeBack(session: Session): void {
	const before = session.data.tipJar;
	fillJar(session);
	const after = session.data.tipJar;
	const awayMinutes = (after.lastTick - before.lastTick).idiv(60);
	const earned = math.floor(after.amount) - math.floor(before.amount);
	const isReturning = before.lastTick > 0 && awayMinutes >= TipJar.welcomeBackMinutes;
	if (isReturning) session.setLive("welcomeBack", { awayMinutes, earned });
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
