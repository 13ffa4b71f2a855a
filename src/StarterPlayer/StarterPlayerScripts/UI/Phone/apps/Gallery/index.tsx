import React from "@rbxts/react";
import { ConfirmEntry, PickEntry } from "./Enter";
import { HallOfFame } from "./HallOfFame";
import { GalleryPage } from "./pages";
import { Prizes } from "./Prizes";
import { ThisWeek } from "./ThisWeek";
import { Vote } from "./Vote";

const PAGES = new Map<number, () => React.Element>([
	[GalleryPage.pick, PickEntry],
	[GalleryPage.vote, Vote],
	[GalleryPage.hallOfFame, HallOfFame],
	[GalleryPage.prizes, Prizes],
]);

export { canEnter } from "./Nothing";

export function GalleryApp({ detail }: { readonly detail?: number }): React.Element {
	if (detail === undefined) return <ThisWeek />;
	const Shown = PAGES.get(detail);
	return Shown ? <Shown /> : <ConfirmEntry caseId={detail} />;
}
