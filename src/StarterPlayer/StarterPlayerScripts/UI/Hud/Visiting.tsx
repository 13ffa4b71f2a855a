import React from "@rbxts/react";
import { tr } from "client/State/language";
import { screen } from "client/State/screens";
import { hasLiked, visitedShop } from "client/State/town";
import { visitText } from "shared/Locale/social";
import { goHome, likeShop } from "../actions";
import { useAtom } from "../hooks";
import { Button, Headline, List, px } from "../kit";
import { Depth, Icons, Metrics, Palette, tint } from "../theme";

const BUTTON = px(116, Metrics.touch);

/** At another player's shop: its like, and the way home. A gamepad finds both in the Visit app. */
export function Visiting(): React.Element | undefined {
	const shop = useAtom(() => (screen() === "hud" ? visitedShop() : undefined));
	const isLiked = useAtom(() => shop !== undefined && hasLiked(shop), [shop]);
	if (!shop) return undefined;
	return (
		<Headline name="Visiting" depth={Depth.hud + 1}>
			<List direction="row" />
			<Button
				name="LikeShop"
				order={1}
				size={BUTTON}
				icon={Icons.like}
				text={tr(isLiked ? visitText.liked : visitText.like)}
				color={tint(Palette.pink, 0.35)}
				isDim={isLiked}
				selectable={false}
				onPress={() => likeShop(shop)}
			/>
			<Button
				name="GoHome"
				order={2}
				size={BUTTON}
				icon="🏠"
				text={tr(visitText.home)}
				color={Palette.guide}
				selectable={false}
				onPress={goHome}
			/>
		</Headline>
	);
}
