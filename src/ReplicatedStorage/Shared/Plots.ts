import { ReplicatedStorage, Workspace } from "@rbxts/services";
import { plotOrigin } from "./Config/Layout";
import type { Fixture } from "./ShopPlan";

/** What the server tells everyone of a plot, as attributes on its model. A free plot has none. */
export const PlotAttribute = {
	ownerName: "OwnerName",
	ownerId: "OwnerId",
	level: "Level",
	prestige: "Prestige",
	likes: "Likes",
	expanded: "Expanded",
} as const;

/** On a model that has just been bought, or has just shut a shop: the server time at which it appeared. */
export const APPEARED_AT = "AppearedAt";

export function plotName(plotId: number): string {
	return `Plot${plotId}`;
}

export function plotModel(plotId: number): Instance {
	return Workspace.WaitForChild("Town").WaitForChild("Plots").WaitForChild(plotName(plotId));
}

/** Holds one model for each fixture of the plot's shop, named after its template. */
export function shopFolder(plotId: number): Instance {
	return plotModel(plotId).WaitForChild("Shop");
}

/** A copy of a fixture's template in its place on a plot, with no parent yet. */
export function cloneFixture(plotId: number, { template, at }: Fixture): Model {
	const original = ReplicatedStorage.WaitForChild("Templates").WaitForChild("Shop").WaitForChild(template);
	const model = original.Clone() as Model;
	model.PivotTo(plotOrigin(plotId).mul(at));
	return model;
}
