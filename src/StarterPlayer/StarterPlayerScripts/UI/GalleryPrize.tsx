import React from "@rbxts/react";
import { tr } from "client/State/language";
import { Gallery } from "shared/Config/Gallery";
import { galleryText, themeNames } from "shared/Locale/gallery";
import { themeOf } from "shared/Rules/week";
import type { Prize } from "shared/Types";
import { dismissNews } from "./actions";
import { whole } from "./format";
import { Box, Button, Dialog, Icon, Label, less, Pill, pin, px, wide } from "./kit";
import { Icons, Palette, tint } from "./theme";

export function describeResult({ week, likes, rank }: Prize): string {
	const values = { theme: tr(themeNames[themeOf(week)]), likes: whole(likes), rank: rank ?? 0 };
	return tr(rank === undefined ? galleryText.result : galleryText.rankedResult, values);
}

/** How the player's entry did, once its week has been settled. */
export function GalleryPrize({ prize }: { readonly prize: Prize }): React.Element {
	return (
		<Dialog name="GalleryPrize" size={px(520, 230)} onClose={dismissNews} hidesClose>
			<Box
				size={new UDim2(0, 140, 1, 0)}
				color={tint(Palette.guide, 0.4)}
				fadeTo={tint(Palette.pink, 0.6)}
				radius={12}
			>
				<Icon emoji={prize.rank === undefined ? Icons.like : "🏆"} size={92} {...pin("centre", 0, -20)} />
				{prize.gems > 0 && (
					<Pill
						icon={Icons.gems}
						text={`+${whole(prize.gems)}`}
						size={px(112, 38)}
						{...pin("bottom", 0, -16)}
					/>
				)}
			</Box>
			<Box size={less(152, 0)} {...pin("right")}>
				<Label text={tr(galleryText.results)} textSize="title" size={wide(40)} />
				<Label text={describeResult(prize)} textSize="key" size={wide(50)} position={px(0, 44)} />
				<Label
					text={tr(prize.likes >= Gallery.popularLikes ? galleryText.framed : galleryText.newWeek)}
					color={Palette.softInk}
					size={wide(44)}
					position={px(0, 98)}
				/>
				<Button
					name="Continue"
					text={tr(galleryText.great)}
					textSize="title"
					size={px(240, 52)}
					{...pin("bottom")}
					isDefault
					onPress={dismissNews}
				/>
			</Box>
		</Dialog>
	);
}
