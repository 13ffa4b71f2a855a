import React from "@rbxts/react";
import { tr } from "client/State/language";
import { paint } from "shared/CaseBuilder/palette";
import { type ColorId, Colors } from "shared/Config/Colors";
import { Stickers } from "shared/Config/Stickers";
import { commonText } from "shared/Locale/common";
import { colorNames, patternNames, shapeNames, stickerNames } from "shared/Locale/materials";
import type { WishKind } from "shared/Rules/orders";
import { wishedCase } from "shared/Rules/wishedCase";
import type { OrderRequest } from "shared/Types";
import { patternIcons, shapeIcons, stepIcons } from "../icons";
import { Icons, Palette, tint } from "../theme";
import { Badge } from "./Badge";
import { Box } from "./Box";
import { Icon, Label } from "./Label";
import { PatternSample } from "./PatternSample";
import { less, pin, type Placement, px } from "./placement";

export interface WishLook {
	readonly color: Color3;
	readonly emoji: string;
	readonly name: string;
}

function colorLook(id: ColorId, name = tr(colorNames[id])): WishLook {
	return { color: paint(id), emoji: Colors.byId[id].symbol, name };
}

function plainLook(emoji: string, name: string): WishLook {
	return { color: Palette.white, emoji, name };
}

const LOOKS: { readonly [Kind in WishKind]: (id: NonNullable<OrderRequest[Kind]>) => WishLook } = {
	shape: (id) => plainLook(shapeIcons[id], tr(shapeNames[id])),
	baseColor: (id) => colorLook(id),
	finish: (id) => plainLook(stepIcons[id === "glossy" ? id : "smooth"], tr(commonText[id])),
	pattern: (id) => plainLook(patternIcons[id], tr(patternNames[id])),
	patternColor: (id) => colorLook(id, tr(commonText.patternColor, { color: tr(colorNames[id]) })),
	sticker: (id) => plainLook(Stickers.byId[id].emoji, tr(stickerNames[id])),
};

export function wishLook<Kind extends WishKind>(request: OrderRequest, kind: Kind): WishLook {
	return LOOKS[kind](request[kind]!);
}

export interface WishChipProps extends Placement {
	readonly request: OrderRequest;
	readonly kind: WishKind;
	readonly isMet?: boolean;
	/** For a height of 46 or more. */
	readonly isLarge?: boolean;
}

/** One thing that a customer asks for: swatch, symbol and name. It needs a height of 30 or more. */
export function WishChip(props: WishChipProps): React.Element {
	const { color, emoji, name } = wishLook(props.request, props.kind);
	const badge = props.isLarge ? 40 : 26;
	return (
		<Box
			{...props}
			size={props.size ?? px(160, 32)}
			color={props.isMet ? tint(Palette.action, 0.6) : Palette.paper}
			radius="round"
		>
			{props.kind === "pattern" ? (
				<PatternSample
					recipe={wishedCase({ device: "aphone", request: props.request })}
					size={badge - 5}
					{...pin("left", 7)}
				/>
			) : (
				<Badge color={color} emoji={emoji} size={badge} {...pin("left", 3)} />
			)}
			<Label
				text={name}
				textSize={props.isLarge ? "key" : "small"}
				align="Left"
				size={less(badge + 12, 0)}
				position={px(badge + 9, 0)}
			/>
			{props.isMet && <Icon emoji={Icons.tick} size={16} position={px(-3, -3)} zIndex={2} />}
		</Box>
	);
}
