import { computed, effect } from "@rbxts/charm";
import { shopAt } from "client/State/shops";
import { Palette, tint } from "client/UI/theme";
import { plotOrigin, Spots } from "shared/Config/Layout";
import { packRecipe } from "shared/Rules/packedRecipe";
import { card, textLine } from "../PlotController/worldText";
import { entryAt, likesLine } from "./frames";
import { surface } from "./surfaces";

const TAG = { offset: new CFrame(0, -1.16, -0.7), width: 1.9, height: 0.46, range: 30 } as const;

/** Puts a tag under a plot's entry while it stands on the rack. Returns a selector of whether it does. */
export function tagRackEntry(plotId: number): () => boolean {
	const rack = computed(() => shopAt(plotId).rack);
	const slot = computed(() => {
		const entry = entryAt(plotId);
		return entry && rack().find(({ recipe }) => packRecipe(recipe) === packRecipe(entry.recipe))?.slot;
	});
	effect(() => {
		const index = slot();
		if (index === undefined) return undefined;
		const at = plotOrigin(plotId).mul(Spots.rackSlots[index]).mul(TAG.offset);
		const gui = surface(`RackTag${plotId}`, at, TAG.width, TAG.height, TAG.range);
		const label = textLine(card(gui, tint(Palette.guide, 0.3)), "Likes", 0.05, 0.9);
		effect(() => {
			label.Text = `🏅 ${likesLine(entryAt(plotId) ?? { likes: 0 })}`;
		});
		return () => gui.Parent?.Destroy();
	});
	return () => slot() !== undefined;
}
