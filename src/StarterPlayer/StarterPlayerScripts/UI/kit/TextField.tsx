import React from "@rbxts/react";
import { Fonts, Palette, TextSize } from "../theme";
import { Corner, Outline, Padding } from "./Box";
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
			<Corner radius={14} />
			<Outline width={2.5} />
			<Padding x={10} y={0} />
		</textbox>
	);
}
