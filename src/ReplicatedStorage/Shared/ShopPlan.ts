import { type DecorSlotId, DecorSlots, type DecorVariantId, DecorVariants } from "./Config/Decor";
import { decorSpot, Spots, TycoonSpots } from "./Config/Layout";
import { Tycoon } from "./Config/Tycoon";
import type { PlayerData } from "./Types";

/** Names that a template's parts take to get a behaviour: fading indoors, bearing the sign's text, rolling down. */
export const OVERHEAD = "Overhead";
export const SIGN_BOARD = "SignBoard";
export const SHUTTER = "Shutter";

/** The kinds of fixture that make the building itself. The rest are props. */
export const STRUCTURE: readonly string[] = ["building", "wallPaint", "floor", "sign"];

export const SHUTTERED_STYLES = 4;
export const EXPANSION_OUTLINE = "expansionOutline";
export const DELIVERY_BOX = "deliveryBox";

/** One model of a shop: its name in `Templates.Shop`, and where on the plot its pivot goes. */
export interface Fixture {
	readonly template: string;
	readonly at: CFrame;
}

export type ShopChoices = Pick<PlayerData, "tycoon" | "decor">;

export function isExpanded({ tycoon }: Pick<PlayerData, "tycoon">): boolean {
	return tycoon.waitingExpand === true;
}

/** The name of a template that comes in both sizes of shop. */
export function sized(template: string, expanded: boolean): string {
	return expanded ? `${template}.expanded` : template;
}

export function chosenVariant({ decor }: Pick<PlayerData, "decor">, slot: DecorSlotId): DecorVariantId | undefined {
	const chosen = decor[slot];
	// A save may name a variant that the game no longer has.
	return DecorVariants.has(chosen) ? chosen : DecorSlots.byId[slot].default;
}

export function decorFixture(variant: DecorVariantId, expanded: boolean): Fixture {
	const { slot } = DecorVariants.byId[variant];
	const coversRoom = slot === "wallPaint" || slot === "floor";
	return { template: sized(variant, expanded && coversRoom), at: decorSpot(slot, expanded) };
}

/** Everything that stands in an open shop. */
export function shopPlan(choices: ShopChoices): Fixture[] {
	const expanded = isExpanded(choices);
	return [
		...["building", "waitingTable"].map((name) => ({ template: sized(name, expanded), at: CFrame.identity })),
		{ template: "seats", at: CFrame.identity },
		{ template: "counter", at: Spots.counter },
		{ template: "toolBoard", at: Spots.bench },
		{ template: "rack", at: Spots.rack },
		{ template: "tipJar", at: Spots.tipJar },
		...Tycoon.ids.filter((id) => choices.tycoon[id] === true).map((id) => ({ template: id, at: TycoonSpots[id] })),
		...DecorSlots.ids
			.mapFiltered((slot) => chosenVariant(choices, slot))
			.map((variant) => decorFixture(variant, expanded)),
	];
}

/** What stands on a free plot. Neighbours differ in colour. */
export function shutteredFixture(plotId: number): Fixture {
	return { template: `shuttered.${plotId % SHUTTERED_STYLES}`, at: CFrame.identity };
}
