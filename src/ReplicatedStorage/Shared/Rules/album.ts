import { Album, Rack } from "shared/Config/Economy";
import { displayIncomePerMin, jarCap } from "shared/Formulas";
import type { AlbumCase, CaseRecipe, PlayerData } from "shared/Types";

export type Collection = Pick<PlayerData, "album" | "nextCaseId" | "display" | "equipped" | "passes" | "framedCases">;

export function findCase({ album }: Pick<Collection, "album">, id: number): AlbumCase | undefined {
	return album.find((entry) => entry.id === id);
}

/** The pass that opens a rack slot, if it needs one. Slots never move, whichever pass comes first. */
export function passForSlot(slot: number): "biggerRack" | "vip" | undefined {
	if (slot < Rack.freeSlots) return undefined;
	return slot < Rack.freeSlots + Rack.biggerRackSlots ? "biggerRack" : "vip";
}

export function ownsSlot({ passes }: Pick<Collection, "passes">, slot: number): boolean {
	const pass = passForSlot(slot);
	return pass === undefined || passes[pass] === true;
}

export function caseInSlot(collection: Collection, slot: number): CaseRecipe | undefined {
	return ownsSlot(collection, slot) ? findCase(collection, collection.display[slot])?.recipe : undefined;
}

export function jarRate(collection: Collection): { readonly perMin: number; readonly cap: number } {
	const perMin = displayIncomePerMin(collection.display.mapFiltered((_, slot) => caseInSlot(collection, slot)));
	return { perMin, cap: jarCap(perMin, collection.passes.nightShift === true) };
}

/** A full album lets go of its oldest case that is not on the rack, in the hand or starred. Prize winners go last. */
export function withNewCase(collection: Collection, recipe: CaseRecipe): Pick<Collection, "album" | "nextCaseId"> {
	const { album, display, equipped, framedCases, nextCaseId } = collection;
	const spare = album.filter(({ id, starred }) => !starred && id !== equipped && !display.includes(id));
	const leaving =
		album.size() < Album.size ? undefined : (spare.find(({ id }) => !framedCases.includes(id)) ?? spare[0]);
	return {
		album: [...album.filter((entry) => entry !== leaving), { id: nextCaseId, recipe, starred: false }],
		nextCaseId: nextCaseId + 1,
	};
}

/** A case fills one slot at most, so it leaves the one that it was in. */
export function withDisplayed(display: readonly number[], slot: number, caseId: number): number[] {
	return display.map((shown, index) => (index === slot ? caseId : shown === caseId ? 0 : shown));
}
