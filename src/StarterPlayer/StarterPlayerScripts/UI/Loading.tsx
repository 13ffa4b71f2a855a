import React, { useEffect } from "@rbxts/react";
import { Players } from "@rbxts/services";
import { tr } from "client/State/language";
import { LOADING_REASONS, pendingReasons } from "client/State/loading";
import { loadingText } from "shared/Locale/screens";
import { blankCase } from "shared/Rules/craft";
import type { CaseRecipe } from "shared/Types";
import { useAtom, useFollow } from "./hooks";
import { Box, CasePicture, FILL, Label, Layer, List, Pill, pin, ProgressBar, px } from "./kit";
import { Depth, Icons, Palette, tint } from "./theme";

const SKY = [Color3.fromHex("BFE3FF"), Color3.fromHex("FFC4E0")] as const;

const SHOWPIECES: readonly CaseRecipe[] = [
	{ ...blankCase("samsam"), baseColor: "lemonYellow", pattern: "stripes", patternColor: "mintGreen" },
	{
		...blankCase("aphone"),
		shape: "bunnyEars",
		baseColor: "bubblegumPink",
		pattern: "polkaDots",
		patternColor: "snowWhite",
	},
	{ ...blankCase("aphone"), shape: "kittyEars", baseColor: "lavender", pattern: "hearts", patternColor: "hotPink" },
];

function Showpieces(): React.Element {
	return (
		<>
			{SHOWPIECES.map((recipe, index) => (
				<Box
					key={`Showpiece${index}`}
					size={px(90, index === 1 ? 140 : 112)}
					{...pin("centre", (index - 1) * 78, index === 1 ? -88 : -72)}
					rotation={(index - 1) * 14}
				>
					<CasePicture recipe={recipe} />
				</Box>
			))}
		</>
	);
}

function Reasons(): React.Element {
	const pending = useAtom(pendingReasons);
	return (
		<Box size={px(420, 64)} {...pin("centre", 0, 108)}>
			<List direction="row" wraps />
			{LOADING_REASONS.map((reason, order) => {
				const isDone = !pending.includes(reason);
				return (
					<Pill
						key={reason}
						order={order}
						size={px(196, 26)}
						icon={isDone ? Icons.tick : "⏳"}
						text={tr(loadingText[reason])}
						textSize="small"
						color={isDone ? tint(Palette.action) : Palette.white}
					/>
				);
			})}
		</Box>
	);
}

export function Loading(): React.Element {
	const progress = useFollow(() => 1 - pendingReasons().size() / (LOADING_REASONS.size() + 1));
	useEffect(() => Players.LocalPlayer.WaitForChild("PlayerGui").FindFirstChild("Splash")?.Destroy(), []);
	return (
		<Layer name="Loading" depth={Depth.loading} insets="None">
			<frame Active Size={FILL} BorderSizePixel={0} BackgroundColor3={Palette.white} ZIndex={0}>
				<uigradient Color={new ColorSequence(SKY[0], SKY[1])} Rotation={90} />
			</frame>
			<Showpieces />
			<Label
				text="Phone Case Gallery"
				textSize="hero"
				outline={Palette.white}
				size={px(500, 44)}
				{...pin("centre", 0, 14)}
			/>
			<ProgressBar value={progress} color={Palette.pink} size={px(300, 16)} {...pin("centre", 0, 54)} />
			<Reasons />
		</Layer>
	);
}
