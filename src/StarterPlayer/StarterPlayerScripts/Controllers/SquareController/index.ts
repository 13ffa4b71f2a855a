import { computed, effect, subscribe } from "@rbxts/charm";
import { rootPart } from "client/State/avatar";
import { ownEntry } from "client/State/gallery";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { announce, screen } from "client/State/screens";
import { toast } from "client/State/toasts";
import { CaseDisplay } from "shared/Config/Devices";
import { galleryText } from "shared/Locale/gallery";
import { packRecipe } from "shared/Rules/packedRecipe";
import { every } from "shared/Ticks";
import type { OwnEntry } from "shared/Types";
import { playCue } from "../AudioController";
import type { Controller } from "../Controller";
import { letterBoards } from "./boards";
import { dressFrames } from "./frames";
import { framePhoto } from "./photoSpot";
import { addSquarePrompts } from "./prompts";
import { showStatue } from "./statue";

function cheerForEntry({ recipe }: OwnEntry, before: OwnEntry): void {
	if (before.status !== "sending" || !recipe || (before.recipe && packRecipe(before.recipe) === packRecipe(recipe)))
		return;
	playCue("purchase");
	toast(tr(galleryText.entered), "🏅");
}

/** Gallery Square: its frames, boards, statue and photo spot, and the gallery's news. */
export const SquareController: Controller = {
	start: () => {
		const stands = dressFrames();
		letterBoards();
		showStatue();
		addSquarePrompts();
		every("Square", CaseDisplay.tickSec, () => {
			const viewer = rootPart()?.Position;
			// One model a tick, so that no frame pays for a whole row.
			if (viewer) stands.some((stand) => stand.update(viewer));
		});

		const isPosing = computed(() => screen() === "photo");
		effect(() => (isPosing() ? framePhoto() : undefined));
		subscribe(ownEntry, cheerForEntry);
		const newPrize = computed(() => (playerState().isPrizeNew ? playerState().lastPrize : undefined));
		subscribe(newPrize, (prize) => prize && announce({ kind: "galleryPrize", prize }));
	},
};
