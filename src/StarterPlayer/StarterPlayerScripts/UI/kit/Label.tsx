import React, { createContext, useContext } from "@rbxts/react";
import { prefersLargeText } from "client/State/device";
import { Fonts, Palette, TextSize } from "../theme";
import { type Bindable, placed, type Placement, px } from "./placement";

export interface LabelProps extends Placement {
	readonly text: Bindable<string>;
	readonly textSize?: keyof typeof TextSize;
	/** Text of the `key` size and above is in the title font unless this says otherwise. */
	readonly font?: keyof typeof Fonts;
	readonly color?: Bindable<Color3>;
	readonly align?: "Left" | "Center" | "Right";
	/** A line round each letter, for text that stands on no panel. */
	readonly outline?: Color3;
	readonly transparency?: Bindable<number>;
}

/** How far text follows the player's text size setting. Any more would be cut off. */
const MOST_GROWTH = 2;

/** True inside a screen whose boxes have no room for text to grow with the player's text size setting. */
export const IsTextFixed: React.Context<boolean> = createContext(false);

/** Plain text, never rich, so a player's name shows as it was typed. */
export function Label(props: LabelProps): React.Element {
	const size = TextSize[props.textSize ?? "body"];
	const isFixed = useContext(IsTextFixed);
	return (
		<textlabel
			{...placed(props)}
			AutoLocalize={false}
			BackgroundTransparency={1}
			FontFace={Fonts[props.font ?? (size >= TextSize.key ? "title" : "body")]}
			Text={props.text}
			TextColor3={props.color ?? Palette.ink}
			TextSize={size}
			TextTransparency={props.transparency}
			TextWrapped
			TextXAlignment={props.align ?? "Center"}
		>
			{prefersLargeText() && <uitextsizeconstraint MaxTextSize={isFixed ? size : size + MOST_GROWTH} />}
			{props.outline && <uistroke Color={props.outline} Thickness={size > TextSize.key ? 3 : 2} />}
			{props.children}
		</textlabel>
	);
}

export interface IconProps extends Omit<Placement, "size"> {
	readonly emoji: Bindable<string>;
	readonly size: number;
	readonly transparency?: Bindable<number>;
}

/** An emoji in a square. It is scaled to fit, which keeps it out of the player's text size setting. */
export function Icon(props: IconProps): React.Element {
	return (
		<textlabel
			{...placed({ ...props, size: px(props.size) })}
			AutoLocalize={false}
			BackgroundTransparency={1}
			FontFace={Fonts.body}
			Text={props.emoji}
			TextColor3={Palette.ink}
			TextScaled
			TextTransparency={props.transparency}
		>
			{props.children}
		</textlabel>
	);
}
