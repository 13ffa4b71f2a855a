import { Gallery, type ThemeId, THEMES } from "shared/Config/Gallery";

export const DAY_SEC = 24 * 60 * 60;
const WEEK_SEC = 7 * DAY_SEC;
/** 1970 began on a Thursday, the day that gives an ISO week its year. */
const MONDAY_TO_THURSDAY = 3 * DAY_SEC;

/** Counts weeks from 1970, each from Monday 00:00 UTC. Unlike a label, an index can be added to. */
export function weekAt(unixTime: number): number {
	return (unixTime + MONDAY_TO_THURSDAY).idiv(WEEK_SEC);
}

export function weekStart(week: number): number {
	return week * WEEK_SEC - MONDAY_TO_THURSDAY;
}

/** The ISO year and week, such as 202653. */
export function weekLabel(week: number): number {
	const { year, yday } = os.date("!*t", weekStart(week) + MONDAY_TO_THURSDAY);
	return year * 100 + (yday - 1).idiv(7) + 1;
}

export function themeOf(week: number): ThemeId {
	return THEMES[week % THEMES.size()];
}

export function canReplaceAt(unixTime: number): boolean {
	return unixTime < weekStart(weekAt(unixTime)) + Gallery.replaceDays * DAY_SEC;
}
