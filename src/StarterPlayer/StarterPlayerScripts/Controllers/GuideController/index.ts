import { atom, computed, effect, subscribe, untracked } from "@rbxts/charm";
import { request } from "client/State/net";
import { isOwnShopExpanded } from "client/State/ownShop";
import { playerState } from "client/State/player";
import { guidance, type Guidance, guidedButton } from "client/State/pointer";
import { endSweep, isSweeping, screen } from "client/State/screens";
import { ownPlotId } from "client/State/shops";
import { ordersOnTable } from "client/State/table";
import { plotOrigin, shopRoom } from "shared/Config/Layout";
import { Guide, type TipId, TIPS } from "shared/Config/Tips";
import { every } from "shared/Ticks";
import type { Controller } from "../Controller";
import { nextButton } from "./buttons";
import { firstStep } from "./firstSteps";
import { markWay } from "./marks";
import { sweepTo } from "./sweep";
import { buildTips, discoveryTips, isFollowed, lessonPointer } from "./tips";

/** The pointers that have had their turn on this visit. */
const passed = atom<Readonly<Record<string, boolean>>>({});
/** A pointer has just gone, and the next one waits. */
const isResting = atom(false);

function remember(id: string): void {
	passed((ids) => ({ ...ids, [id]: true }));
	if (TIPS.includes(id as TipId)) request("SeeTip", id as TipId);
}

/** The first steps never time out. The pointers do, and lessons and new shelves may cut in on the first steps. */
const choice = computed((): { readonly step?: Guidance; readonly pointer?: Guidance } => {
	const player = playerState();
	if (screen() === "loading" || player.visiting !== undefined) return {};
	const step = firstStep(player, ordersOnTable()[0]);
	if (player.bench || isResting() || !Guide.firstBuilds.every((id) => player.tycoon[id] === true)) return { step };
	const lesson = lessonPointer(player);
	const pointers = [...(lesson ? [lesson] : []), ...buildTips(player), ...(step ? [] : discoveryTips(player))];
	return { step, pointer: pointers.find(({ id }) => !passed()[id] && !player.seenTips[id]) };
});

function retire(id: string): void {
	isResting(true);
	task.delay(Guide.restSec, () => isResting(false));
	remember(id);
}

/** Retires a pointer once it has been followed, or has been in view long enough. */
function timePointers(): void {
	let [id, shownSec]: [string | undefined, number] = [undefined, 0];
	every("Guide", 1, () => {
		const { pointer } = choice();
		if (pointer?.id !== id) {
			if (id !== undefined && shownSec > 0 && !isResting() && isFollowed(id, playerState())) retire(id);
			[id, shownSec] = [pointer?.id, 0];
		}
		if (id !== undefined && screen() === "hud") shownSec += 1;
		if (id !== undefined && shownSec >= Guide.pointerSec) retire(id);
	});
}

/** Points at the next button, and at the way out of the phone once what it was opened for is done. */
function pointAtButtons(): void {
	let wasLedIn = false;
	effect(() => {
		const button = nextButton();
		wasLedIn = screen() === "phone" && (wasLedIn || button !== undefined);
		guidedButton(button ?? (wasLedIn && guidance()?.phone === undefined ? "Close" : undefined));
	});
}

function sweepOnFirstVisit(): void {
	const stop = subscribe(screen, () => {
		stop();
		const { seenTips, stats, level, bench } = playerState();
		if (seenTips.intro || stats.casesCrafted > 0 || level > 1 || bench) return;
		isSweeping(true);
		remember("intro");
	});
	const isUp = computed(() => screen() === "sweep");
	effect(() => (isUp() ? sweepTo(plotOrigin(untracked(ownPlotId))) : undefined));
	subscribe(isUp, (isStillUp) => !isStillUp && endSweep());
}

export const GuideController: Controller = {
	start: () => {
		sweepOnFirstVisit();
		timePointers();
		pointAtButtons();
		effect(() => {
			guidance(choice().pointer ?? choice().step);
		});
		const spot = computed(() => (screen() === "hud" ? guidance()?.errand?.spot : undefined));
		effect(() => {
			const goal = spot();
			return goal && markWay(plotOrigin(ownPlotId()), goal, shopRoom(isOwnShopExpanded()));
		});
		// Or emptying the rack would bring the last step back.
		subscribe(
			() => playerState().display.some((id) => id !== 0) && !playerState().seenTips.rack,
			(isNew) => isNew && remember("rack"),
		);
	},
};
