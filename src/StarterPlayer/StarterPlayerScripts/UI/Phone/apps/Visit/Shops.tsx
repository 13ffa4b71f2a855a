import React from "@rbxts/react";
import { tr } from "client/State/language";
import { ownPlotId } from "client/State/shops";
import { hasLiked, type OpenShop, openShops, visitedShop } from "client/State/town";
import { goHome, likeShop, visitShop } from "client/UI/actions";
import { useAtom } from "client/UI/hooks";
import { Gradually } from "client/UI/kit";
import { Icons, Palette, tint } from "client/UI/theme";
import { commonText } from "shared/Locale/common";
import { visitText } from "shared/Locale/social";
import { Card, CardButton } from "../../parts";

function standingOf({ level, likes }: OpenShop): string {
	return `${tr(commonText.level, { level })}\n${Icons.like} ${likes}`;
}

/** The shop that the player is at offers its like here too, where a gamepad can reach it. */
function Neighbour({ shop }: { readonly shop: OpenShop }): React.Element {
	const { plotId } = shop;
	const isHere = useAtom(() => visitedShop()?.plotId === plotId, [plotId]);
	const isLiked = useAtom(() => hasLiked(shop), [shop]);
	return (
		<Card order={plotId} emoji="🏪" color={Palette.blue} title={shop.ownerName} detail={standingOf(shop)}>
			{isHere ? (
				<CardButton
					name={`Like.${plotId}`}
					order={plotId}
					icon={Icons.like}
					text={tr(isLiked ? visitText.liked : visitText.like)}
					color={tint(Palette.pink, 0.35)}
					isDim={isLiked}
					onPress={() => likeShop(shop)}
				/>
			) : (
				<CardButton
					name={`Visit.${plotId}`}
					order={plotId}
					text={tr(visitText.visit)}
					onPress={() => visitShop(plotId)}
				/>
			)}
		</Card>
	);
}

export function Shops(): React.Element {
	const [shops, ownId] = [useAtom(openShops), useAtom(ownPlotId)];
	const own = shops.find(({ plotId }) => plotId === ownId);
	const others = shops.filter((shop) => shop !== own);
	return (
		<>
			<Card
				order={0}
				emoji="🏠"
				color={Palette.pink}
				title={tr(visitText.yourShop)}
				detail={own && standingOf(own)}
			>
				<CardButton name="Home" order={0} text={tr(visitText.home)} color={Palette.guide} onPress={goHome} />
			</Card>
			<Gradually
				perFrame={1}
				items={others.map((shop) => (
					<Neighbour key={`Shop${shop.plotId}`} shop={shop} />
				))}
			/>
			{others.isEmpty() && (
				<Card
					order={1}
					emoji="🌳"
					color={Palette.action}
					title={tr(visitText.nobody)}
					detail={tr(visitText.nobodyHint)}
				/>
			)}
		</>
	);
}
