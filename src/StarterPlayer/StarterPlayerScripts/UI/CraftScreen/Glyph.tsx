import React from "@rbxts/react";
import { pressCommand } from "client/Controllers/CraftController";
import { type Command, glyphOf } from "client/Controllers/InputController";
import { useAtom } from "../hooks";
import { Box, Button, type ButtonProps, Label, pin, type Placement, px } from "../kit";
import { Palette } from "../theme";

const HEIGHT = 18;

/** The key or button for a command on the device in hand, or nothing. */
export function Glyph(props: Placement & { readonly command: Command }): React.Element | undefined {
	const glyph = useAtom(() => glyphOf(props.command), [props.command]);
	if (glyph === undefined) return undefined;
	const letters = utf8.len(glyph)[0] as number;
	return (
		<Box key="Glyph" {...props} size={px(12 + letters * 8, HEIGHT)} zIndex={3} color={Palette.ink} radius="round">
			<Label text={glyph} textSize="small" color={Palette.white} />
		</Box>
	);
}

/** A button with its glyph. The gamepad presses it by that glyph, so it never takes the selection. */
export function CommandButton(props: Omit<ButtonProps, "onPress"> & { readonly command: Command }): React.Element {
	return (
		<Button {...props} selectable={false} onPress={() => pressCommand(props.command)}>
			{props.children}
			<Glyph command={props.command} {...pin("bottomRight", 2, 9)} />
		</Button>
	);
}
