import { Workspace } from "@rbxts/services";

/** Seconds added to the calendar. Nothing in the game sets it: the QA place does, to try another day or week. */
export const CALENDAR_SHIFT_ATTRIBUTE = "CalendarShift";

/** Whole seconds since 1970, by the server's clock on both sides. Days, weeks and time away all count from it. */
export function unixTime(): number {
	return (
		math.floor(Workspace.GetServerTimeNow()) + ((Workspace.GetAttribute(CALENDAR_SHIFT_ATTRIBUTE) ?? 0) as number)
	);
}
