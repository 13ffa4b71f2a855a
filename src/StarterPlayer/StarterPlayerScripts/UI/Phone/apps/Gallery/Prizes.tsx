import React from "@rbxts/react";
import { tr } from "client/State/language";
import { selectPlayer } from "client/State/player";
import { describeResult } from "client/UI/GalleryPrize";
import { useAtom } from "client/UI/hooks";
import { Icons, Palette } from "client/UI/theme";
import { Gallery, type RankReward, RankRewards } from "shared/Config/Gallery";
import { BadgeGoals } from "shared/Config/Quests";
import { galleryText } from "shared/Locale/gallery";
import { Card, type CardProps, Page } from "../../parts";

type Row = Pick<CardProps, "emoji" | "title" | "detail">;

const lastPrize = selectPlayer("lastPrize");

function rankRow({ upToRank: rank, gems }: RankReward): Row {
	if (rank === 1) {
		return { emoji: "🏆", title: tr(galleryText.prizeFirst), detail: tr(galleryText.gemsAndStatue, { gems }) };
	}
	const detail = rank <= BadgeGoals.galleryRank ? galleryText.gemsAndBadge : galleryText.gems;
	return { emoji: Icons.star, title: tr(galleryText.prizeTop, { rank }), detail: tr(detail, { gems }) };
}

export function Prizes(): React.Element {
	const last = useAtom(lastPrize);
	const rows: Row[] = [
		...RankRewards.map(rankRow),
		{
			emoji: Icons.like,
			title: tr(galleryText.prizePopular, { likes: Gallery.popularLikes }),
			detail: tr(galleryText.gemsAndFrame, { gems: Gallery.popularGems }),
		},
		{ emoji: "🏅", title: tr(galleryText.prizeEnter), detail: tr(galleryText.gems, { gems: Gallery.entryGems }) },
	];
	if (last) rows.unshift({ emoji: "📅", title: tr(galleryText.lastResult), detail: describeResult(last) });
	return (
		<Page>
			{rows.map((row, order) => (
				<Card key={`Prize${order}`} order={order} color={Palette.guide} {...row} />
			))}
		</Page>
	);
}
