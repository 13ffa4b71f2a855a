import { makerName } from "client/State/gallery";
import { tr } from "client/State/language";
import { selectPlayer } from "client/State/player";
import { ownPlotId } from "client/State/shops";
import { toastRefusal } from "client/State/toasts";
import { likeEntry, openPhone, poseForPhoto } from "client/UI/actions";
import { Gallery } from "shared/Config/Gallery";
import { plotOrigin, Spots, Square } from "shared/Config/Layout";
import { galleryText, squareText } from "shared/Locale/gallery";
import { addPrompt } from "../PromptController";
import type { Offer } from "../PromptController/shopPrompts";
import { unseenPart } from "../unseenPart";
import { entryAt } from "./frames";
import { tagRackEntry } from "./racks";
import { squareFolder } from "./surfaces";

const REACH = { frame: 5.5, rack: 6, photoSpot: 8 } as const;

const level = selectPlayer("level");

function likeOffer(plotId: number): Offer | undefined {
	const card = entryAt(plotId);
	if (!card || card.isLiked || plotId === ownPlotId()) return undefined;
	const object = tr(squareText.entryOf, { name: makerName(card) });
	return { action: tr(squareText.like), object, trigger: () => likeEntry(card.id) };
}

/** An empty frame, or the player's own, leads to the app. */
function frameOffer(plotId: number): Offer | undefined {
	if (entryAt(plotId) && plotId !== ownPlotId()) return likeOffer(plotId);
	const trigger = () => (level() < Gallery.unlockLevel ? toastRefusal("levelTooLow") : openPhone("gallery"));
	return { action: tr(squareText.open), object: tr(galleryText.name), trigger };
}

function photoOffer(): Offer {
	return { action: tr(squareText.pose), object: tr(squareText.photoSpot), trigger: poseForPhoto };
}

export function addSquarePrompts(): void {
	const holder = unseenPart(squareFolder(), "Prompts", CFrame.identity, Vector3.one);
	addPrompt(holder, { name: "PhotoSpot", spot: Square.photoSpot, reach: REACH.photoSpot, offer: photoOffer });
	Square.entryFrames.forEach((spot, index) => {
		const plotId = index + 1;
		const isOnRack = tagRackEntry(plotId);
		addPrompt(holder, { name: "EntryFrame", spot, reach: REACH.frame, offer: () => frameOffer(plotId) });
		addPrompt(holder, {
			name: "RackEntry",
			spot: plotOrigin(plotId).mul(Spots.rack),
			reach: REACH.rack,
			offer: () => (isOnRack() ? likeOffer(plotId) : undefined),
		});
	});
}
