import React from "@rbxts/react";
import { Palette, type TextSize } from "../theme";
import { Box } from "./Box";
import { Icon, Label } from "./Label";
import { type Bindable, less, pin, type Placement } from "./placement";

export interface PillProps extends Placement {
	readonly icon: string;
	readonly text: Bindable<string>;
	readonly textSize?: keyof typeof TextSize;
	readonly color?: Color3;
	readonly transparency?: Bindable<number>;
}

/** An icon and a figure or a few words, in a capsule. */
export function Pill(props: PillProps): React.Element {
	const { icon, text, textSize = "key", color = Palette.white, transparency } = props;
	const iconSize = textSize === "small" ? 16 : 22;
	return (
		<Box {...props} color={color} radius="round" stroke={2.5}>
			<Icon emoji={icon} size={iconSize} {...pin("left", 7)} transparency={transparency} />
			<Label
				text={text}
				textSize={textSize}
				font="title"
				size={less(iconSize + 14, 0)}
				{...pin("right", -6)}
				transparency={transparency}
			/>
		</Box>
	);
}

/** The key that does the same as the button that it sits on. */
export function KeyCap(props: Placement & { readonly glyph: string }): React.Element {
	return (
		<Box
			{...props}
			size={UDim2.fromOffset(24, 24)}
			zIndex={6}
			color={Palette.ink}
			radius={8}
			stroke={2}
			strokeColor={Palette.white}
		>
			<Label text={props.glyph} font="title" color={Palette.white} />
		</Box>
	);
}

/** Marks a button that has something waiting behind it. */
export function Dot(): React.Element {
	return (
		<Box
			key="Dot"
			size={UDim2.fromOffset(20, 20)}
			{...pin("topRight", 6, -6)}
			zIndex={6}
			color={Palette.guide}
			radius="round"
			stroke={2}
		>
			<Label text="!" textSize="small" font="title" />
		</Box>
	);
}
