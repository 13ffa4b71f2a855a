import { atom, type Atom, computed, type Getter } from "@rbxts/charm";
import { isExpanded, shopPlan } from "shared/ShopPlan";
import { selectPlayer } from "./player";
import { ownPlotId } from "./shops";

const tycoon = selectPlayer("tycoon");
const decor = selectPlayer("decor");

export const isOwnShopExpanded: Getter<boolean> = computed(() => isExpanded({ tycoon: tycoon() }));

/** The shops' models that this client has now, each with its plot. */
export const streamedFixtures: Atom<ReadonlyMap<Model, number>> = atom<ReadonlyMap<Model, number>>(new Map());

/** Whether all of the player's own shop has streamed in. It is false for a moment after each purchase. */
export const isOwnShopStreamed: Getter<boolean> = computed(() => {
	const present = new Set<string>();
	for (const [model, plotId] of streamedFixtures()) if (plotId === ownPlotId()) present.add(model.Name);
	return shopPlan({ tycoon: tycoon(), decor: decor() }).every(({ template }) => present.has(template));
});
