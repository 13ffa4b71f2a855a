import React, { useRef } from "@rbxts/react";
import { Box, Button, Corner, Label, less, List, Outline, pin, px, wide } from "../kit";
import { Fonts, Metrics, Palette, TextSize } from "../theme";

interface CodeFormProps {
	readonly prompt: string;
	readonly example: string;
	/** The button's text. */
	readonly action: string;
	/** Gets the text exactly as it was typed. */
	readonly onSubmit: (typed: string) => void;
}

/** A page with one line to type. It keeps to the top, since a phone's keyboard covers the rest. */
export function CodeForm({ prompt, example, action, onSubmit }: CodeFormProps): React.Element {
	const field = useRef<TextBox>();
	const submit = () => onSubmit(field.current?.Text ?? "");
	return (
		<Box key="CodeForm" size={less(24, 8)} {...pin("bottom")}>
			<List direction="column" gap={12} />
			<Label order={1} text={prompt} textSize="key" size={wide(44)} />
			<textbox
				key="Code"
				ref={field}
				LayoutOrder={2}
				SelectionOrder={-1}
				Size={px(240, 48)}
				AutoLocalize={false}
				BackgroundColor3={Palette.white}
				ClearTextOnFocus={false}
				ClipsDescendants
				FontFace={Fonts.title}
				PlaceholderColor3={Palette.softInk}
				PlaceholderText={example}
				Text=""
				TextColor3={Palette.ink}
				TextSize={TextSize.title}
				Event={{ FocusLost: (_, isEnter) => isEnter && submit() }}
			>
				<Corner radius={14} />
				<Outline width={Metrics.stroke} />
			</textbox>
			<Button name="Submit" order={3} text={action} size={px(180, 48)} onPress={submit} />
		</Box>
	);
}
