import React from "@rbxts/react";
import { tr } from "client/State/language";
import { duration, whole } from "client/UI/format";
import { Box, CasePicture, Icon, Label, List, pin, type Placement, px, wide } from "client/UI/kit";
import { Icons, Palette } from "client/UI/theme";
import type { Product } from "shared/Config/Monetization";
import type { PatternId } from "shared/Config/Patterns";
import { patternNames } from "shared/Locale/materials";
import { storeText } from "shared/Locale/store";
import { blankCase } from "shared/Rules/craft";

/** The height of any picture here. */
export const ART = 56;

/** A pyramid of gems: one for a single row, three for two, six for three. */
export function GemPile({ rows }: { readonly rows: number }): React.Element {
	const size = ART / (1 + 0.3 * (rows - 1));
	const rise = rows > 1 ? (ART - size) / (rows - 1) : 0;
	const gems: React.Element[] = [];
	for (const row of $range(0, rows - 1)) {
		for (const place of $range(0, row)) {
			const x = (place - row / 2) * size * 0.78;
			gems.push(
				<Icon
					key={`Gem${row}${place}`}
					emoji={Icons.gems}
					size={size}
					zIndex={row}
					{...pin("top", x, row * rise)}
				/>,
			);
		}
	}
	return <>{gems}</>;
}

export function Emblem({ emoji }: { readonly emoji: string }): React.Element {
	return <Icon emoji={emoji} size={ART - 4} {...pin("centre")} rotation={-6} />;
}

export function PatternSample({ pattern }: { readonly pattern: PatternId }): React.Element {
	const recipe = { ...blankCase("aphone"), baseColor: "navy", pattern, patternColor: "snowWhite" } as const;
	return <CasePicture recipe={recipe} rotation={8} />;
}

function Gift(props: {
	readonly order: number;
	readonly text: string;
	readonly children: React.ReactNode;
}): React.Element {
	return (
		<Box
			order={props.order}
			size={px(94, ART + 26)}
			color={Palette.white}
			radius={12}
			stroke={2}
			strokeColor={Palette.muted}
		>
			<Box size={wide(ART)} position={px(0, 4)}>
				{props.children}
			</Box>
			<Label text={props.text} textSize="small" font="title" size={wide(20)} {...pin("bottom", 0, -1)} />
		</Box>
	);
}

/** A picture of each thing in a pack, in a row. */
export function PackContents(props: Placement & { readonly product: Product }): React.Element {
	const { gems, pattern, boostMinutes } = props.product;
	return (
		<Box {...props} size={px(296, ART + 26)}>
			<List direction="row" gap={7} />
			{gems !== undefined && (
				<Gift order={1} text={whole(gems)}>
					<GemPile rows={2} />
				</Gift>
			)}
			{pattern !== undefined && (
				<Gift order={2} text={tr(patternNames[pattern])}>
					<PatternSample pattern={pattern} />
				</Gift>
			)}
			{boostMinutes !== undefined && (
				<Gift order={3} text={tr(storeText.doubleFor, { time: duration(boostMinutes) })}>
					<Emblem emoji={Icons.cash} />
				</Gift>
			)}
		</Box>
	);
}
