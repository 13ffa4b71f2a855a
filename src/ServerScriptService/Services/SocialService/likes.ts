import { announce } from "server/Core/Feed";
import { countsForRank } from "server/Core/Likes";
import type { Session } from "server/Core/Sessions";
import { unixTime } from "shared/Clock";
import { utcDay } from "shared/Formulas";
import { PlotAttribute, plotModel } from "shared/Plots";
import { likedToday } from "shared/Rules/shopLikes";
import type { Refusal } from "shared/Types";
import { hostOf } from "./visits";

export function showLikes({ data, live }: Session): void {
	plotModel(live.plotId).SetAttribute(PlotAttribute.likes, data.shopLikes);
}

/** A new account's like is on the sign while the owner stays, and never reaches the save or the board. */
function addLike(host: Session, voter: Player): void {
	const plot = plotModel(host.live.plotId);
	plot.SetAttribute(PlotAttribute.likes, (plot.GetAttribute(PlotAttribute.likes) as number) + 1);
	if (countsForRank(voter)) {
		host.set("shopLikes", host.data.shopLikes + 1);
	}
}

export function likeShop(session: Session, ownerId: number): Refusal | undefined {
	if (ownerId === session.player.UserId) return "ownShop";
	const host = hostOf(session);
	if (host?.player.UserId !== ownerId) return "notVisiting";
	const day = utcDay(unixTime());
	const liked = likedToday(session.data.shopsLiked, day);
	if (liked.includes(ownerId)) return "likedToday";

	session.set("shopsLiked", { day: math.max(day, session.data.shopsLiked.day), ownerIds: [...liked, ownerId] });
	// Or a crash would let the visitor like again.
	session.saveSoon();
	addLike(host, session.player);
	announce({ kind: "liked", name: host.player.DisplayName, other: session.player.DisplayName });
	return undefined;
}
