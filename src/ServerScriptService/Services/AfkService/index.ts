import { HttpService } from "@rbxts/services";
import { Events } from "server/Core/Events";
import { handle } from "server/Core/Net";
import { allSessions, type Service, type Session } from "server/Core/Sessions";
import { emit, shopOf } from "server/Core/Shops";
import { Album, Rack, TipJar } from "shared/Config/Economy";
import { HELD_CASE_ATTRIBUTE } from "shared/PlayerData";
import { caseInSlot, findCase, ownsSlot, withDisplayed, withNewCase } from "shared/Rules/album";
import { every } from "shared/Ticks";
import type { CaseRecipe, Refusal } from "shared/Types";
import { collectJar, fillJar, topUpAbsence, welcomeBack } from "./jar";

export function addToAlbum(session: Session, recipe: CaseRecipe): void {
	session.update(withNewCase(session.data, recipe));
}

function showRack(session: Session): void {
	for (const slot of $range(0, Rack.maxSlots - 1)) {
		const recipe = caseInSlot(session.data, slot);
		const shown = shopOf(session).state.rack.find((entry) => entry.slot === slot);
		if (recipe !== shown?.recipe) emit(session, { kind: "racked", slot, recipe });
	}
}

function showHand({ player, data }: Session): void {
	const held = findCase(data, data.equipped);
	player.SetAttribute(HELD_CASE_ATTRIBUTE, held && HttpService.JSONEncode(held.recipe));
}

function setDisplay(session: Session, slot: number, caseId: number): Refusal | undefined {
	if (caseId !== 0 && !ownsSlot(session.data, slot)) return "slotLocked";
	if (caseId !== 0 && !findCase(session.data, caseId)) return "noSuchCase";
	fillJar(session);
	session.set("display", withDisplayed(session.data.display, slot, caseId));
	showRack(session);
	return undefined;
}

function equipCase(session: Session, caseId: number): Refusal | undefined {
	if (caseId !== 0 && !findCase(session.data, caseId)) return "noSuchCase";
	session.set("equipped", caseId);
	showHand(session);
	return undefined;
}

function starCase(session: Session, caseId: number, starred: boolean): Refusal | undefined {
	if (!findCase(session.data, caseId)) return "noSuchCase";
	const album = session.data.album.map((entry) => (entry.id === caseId ? { ...entry, starred } : entry));
	if (starred && album.filter((entry) => entry.starred).size() > Album.maxStarred) return "tooManyStarred";
	session.set("album", album);
	return undefined;
}

export const AfkService: Service = {
	start: () => {
		handle("SetDisplay", setDisplay);
		handle("EquipCase", equipCase);
		handle("StarCase", starCase);
		handle("CollectTipJar", collectJar);
		Events.passesChanging.Connect(fillJar);
		Events.passesChanged.Connect(showRack);
		Events.passCorrected.Connect(topUpAbsence);
		every("TipJars", TipJar.tickSec, () => {
			// With an empty rack there is nothing to add, and so nothing to send.
			for (const session of allSessions()) if (!shopOf(session).state.rack.isEmpty()) fillJar(session);
		});
	},
	onJoin: (session) => {
		welcomeBack(session);
		showRack(session);
		showHand(session);
	},
	onLeave: fillJar,
};
