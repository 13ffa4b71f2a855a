import React from "@rbxts/react";
import { Fonts, Palette, TextSize } from "../theme";
import { corner, outline, inset } from "./Box";
import { placed, type Placement } from "./placement";

export interface TextFieldProps extends Placement {
	readonly name: string;
	readonly placeholder: string;
	readonly onChange: (text: string) => void;
	/** Enter, or the on-screen keyboard's return key. */
	readonly onSubmit: () => void;
}

/** One line that the player types, shown only to them and never as rich text. */
export function TextField(props: TextFieldProps): React.Element {
	return (
		<textbox
			key={props.name}
			{...placed(props)}
			AutoLocalize={false}
			BackgroundColor3={Palette.white}
			ClearTextOnFocus={false}
			ClipsDescendants
			FontFace={Fonts.title}
			PlaceholderColor3={Palette.softInk}
			PlaceholderText={props.placeholder}
			SelectionOrder={props.order}
			Text=""
			TextColor3={Palette.ink}
			TextSize={TextSize.title}
			Change={{ Text: (box) => props.onChange(box.Text) }}
			Event={{ FocusLost: (_, isEntered) => isEntered && props.onSubmit() }}
		>
			{corner(14)}
			{outline(2.5)}
			{inset(10, 0)}
		</textbox>
	);
}
