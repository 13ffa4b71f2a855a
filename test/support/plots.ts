import { DecorSlots, DecorVariants } from "shared/Config/Decor";
import { plotOrigin } from "shared/Config/Layout";
import type { PlayerData } from "shared/Types";
import type { Client, Server } from "test/engine";
import { saveAt, tycoonUpTo } from "./samples";

/** A shop with all that its level allows, and in each slot the variant at this place in its list, from 0. */
export function furnishedSave(level: number, variant: number): PlayerData {
	const save = saveAt(level, tycoonUpTo(level));
	const decor: Record<string, string> = {};
	const ownedDecorVariants: Record<string, boolean> = {};
	for (const slot of DecorSlots.all.filter(({ unlockLevel }) => unlockLevel <= level)) {
		const variants = DecorVariants.all.filter((each) => each.slot === slot.id && each.vip !== true);
		// A slot with one variant is a luxury that a young shop would not have.
		if (variants.size() < (level < 10 ? 2 : 1)) continue;
		const { id } = variants[variant % variants.size()];
		decor[slot.id] = id;
		ownedDecorVariants[id] = true;
	}
	return { ...save, decor, ownedDecorVariants };
}

export function shopOn(side: Client | Server, plotId = 1): Instance {
	return side.get(`Workspace.Town.Plots.Plot${plotId}.Shop`);
}

/** The names of the models in a plot's shop, as one side has them. */
export function fixturesOn(side: Client | Server, plotId = 1): string[] {
	return shopOn(side, plotId)
		.GetChildren()
		.map((model) => model.Name)
		.sort();
}

/** The names of what a client has added to the shops for itself. */
export function effectsOn(client: Client): string[] {
	return (client.find("Workspace.PlotEffects")?.GetChildren() ?? []).map((model) => model.Name).sort();
}

export function textsIn(root: Instance): string[] {
	return root.GetDescendants().mapFiltered((each) => (each.IsA("TextLabel") ? each.Text : undefined));
}

/** How far a player is from a spot on a plot, along the ground. */
export function studsFrom(client: Client, spot: CFrame, plotId = 1): number {
	return client
		.position()
		.sub(plotOrigin(plotId).mul(spot.Position))
		.mul(new Vector3(1, 0, 1)).Magnitude;
}
