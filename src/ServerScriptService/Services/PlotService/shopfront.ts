import type { Session } from "server/Core/Sessions";
import { PlotAttribute, plotModel } from "shared/Plots";
import { isExpanded, shopPlan, shutteredFixture } from "shared/ShopPlan";
import { furnish } from "./furnish";

/** Brings the plot into line with its owner's save. */
export function showShop({ player, data, live }: Session, justBought?: string): void {
	const plot = plotModel(live.plotId);
	plot.SetAttribute(PlotAttribute.ownerName, player.DisplayName);
	plot.SetAttribute(PlotAttribute.ownerId, player.UserId);
	plot.SetAttribute(PlotAttribute.level, data.level);
	plot.SetAttribute(PlotAttribute.prestige, data.prestige);
	plot.SetAttribute(PlotAttribute.expanded, isExpanded(data));
	furnish(live.plotId, shopPlan(data), player, justBought);
}

export function shutShop(plotId: number): void {
	const plot = plotModel(plotId);
	for (const [, name] of pairs(PlotAttribute)) plot.SetAttribute(name, undefined);
	const shuttered = shutteredFixture(plotId);
	furnish(plotId, [shuttered], undefined, shuttered.template);
}
