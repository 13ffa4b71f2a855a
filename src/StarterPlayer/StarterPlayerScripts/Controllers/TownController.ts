import { postToFeed } from "client/State/feed";
import { tr } from "client/State/language";
import { onMessage } from "client/State/net";
import { type OpenShop, openShops } from "client/State/town";
import { Icons } from "client/UI/theme";
import { plotCount } from "shared/Config/Layout";
import { feedText } from "shared/Locale/social";
import { PlotAttribute, plotModel } from "shared/Plots";
import type { FeedItem } from "shared/Types";
import type { Controller } from "./Controller";

const FEED_ICONS: Readonly<Record<FeedItem["kind"], string>> = {
	opened: "👋",
	levelUp: "🎉",
	prestige: Icons.star,
	expanded: "🔨",
	thiefCaught: "🚨",
	liked: Icons.like,
	party: "🎉",
};

/** Two names must fit in one line of news. */
const MOST_NAME_LETTERS = 12;

function shortened(name: string): string {
	const isLong = (utf8.len(name)[0] as number) > MOST_NAME_LETTERS;
	return isLong ? `${name.sub(1, utf8.offset(name, MOST_NAME_LETTERS - 1)! - 1)}..` : name;
}

function readSign(plotId: number, plot: Instance): OpenShop | undefined {
	const ownerId = plot.GetAttribute(PlotAttribute.ownerId);
	if (!typeIs(ownerId, "number")) return undefined;
	return {
		plotId,
		ownerId,
		ownerName: tostring(plot.GetAttribute(PlotAttribute.ownerName) ?? ""),
		level: tonumber(plot.GetAttribute(PlotAttribute.level)) ?? 1,
		likes: tonumber(plot.GetAttribute(PlotAttribute.likes)) ?? 0,
	};
}

/** Feeds State/town, and puts the server's news in the feed. */
export const TownController: Controller = {
	start: () => {
		const plots: Instance[] = [];
		for (const plotId of $range(1, plotCount)) plots.push(plotModel(plotId));
		const readSigns = () => openShops(plots.mapFiltered((plot, index) => readSign(index + 1, plot)));
		for (const plot of plots) plot.AttributeChanged.Connect(readSigns);
		readSigns();

		onMessage("Feed", ({ kind, name, other = "", count = 0 }) =>
			postToFeed(tr(feedText[kind], { name: shortened(name), other: shortened(other), count }), FEED_ICONS[kind]),
		);
	},
};
