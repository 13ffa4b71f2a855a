import React from "@rbxts/react";
import { tr } from "client/State/language";
import { hasLiked, visitedShop } from "client/State/town";
import { visitText } from "shared/Locale/social";
import { useAtom } from "../hooks";
import { Box, Button, List, pin, px } from "../kit";
import { Icons, Metrics, Palette, tint } from "../theme";
import { goHome, likeShop } from "../townActions";

const BUTTON = px(116, Metrics.touch);

/** At another player's shop: its like, and the way home. A gamepad finds both in the Visit app. */
export function Visiting(): React.Element | undefined {
	const shop = useAtom(visitedShop);
	const isLiked = useAtom(() => shop !== undefined && hasLiked(shop), [shop]);
	if (!shop) return undefined;
	return (
		<Box key="Visiting" size={px(2 * BUTTON.X.Offset + Metrics.gap, Metrics.touch)} {...pin("top", 48, 50)}>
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
		</Box>
	);
}
