import React from "@rbxts/react";
import { glyphAmong, inputKind } from "client/Controllers/InputController";
import { shownPrompt, triggerPrompt } from "client/State/prompts";
import { openPhone } from "../actions";
import { useAtom } from "../hooks";
import { Box, Button, Dot, Icon, KeyCap, Label, less, pin, px, wide } from "../kit";
import { hasAnyDot } from "../Phone/apps";
import { Ears, wornCase, wornColor } from "../Phone/Bezel";
import { Palette, tint } from "../theme";

const PHONE_KEYS = { mouse: "P", gamepad: "ButtonY" } as const;
const INTERACT_KEYS = { mouse: "E", gamepad: "ButtonX" } as const;

/** A little phone in the case that the player holds. */
export function PhoneButton(): React.Element {
	const recipe = useAtom(wornCase);
	const glyph = useAtom(() => glyphAmong(PHONE_KEYS));
	const hasDot = useAtom(hasAnyDot);
	// On touch the jump button has the corner. Elsewhere Roblox's player list can reach down past the middle.
	const isTouch = useAtom(() => inputKind() === "touch");
	return (
		<Box size={px(52, 76)} {...pin(isTouch ? "right" : "bottomRight", -14, -14)}>
			<Ears recipe={recipe} size={15} />
			<Button
				name="Phone"
				size={px(52, 76)}
				color={wornColor(recipe)}
				radius={13}
				zIndex={2}
				selectable={false}
				cue="open"
				onPress={() => openPhone()}
			>
				<Box
					size={less(12, 12)}
					{...pin("centre")}
					color={tint(Palette.blue, 0.5)}
					fadeTo={Palette.white}
					radius={8}
					stroke={2}
				>
					<Box size={px(14, 4)} {...pin("top", 0, 3)} color={Palette.ink} radius="round" />
					<Icon emoji="😊" size={28} {...pin("centre", 0, 3)} />
				</Box>
				{hasDot && <Dot />}
				{glyph !== undefined && <KeyCap glyph={glyph} {...pin("bottomLeft", -12, 10)} />}
			</Button>
		</Box>
	);
}

/** The nearest prompt, as a button that stays put: on a phone, between the thumbstick and the jump button. */
export function PromptButton(): React.Element | undefined {
	const shown = useAtom(shownPrompt);
	const glyph = useAtom(() => glyphAmong(INTERACT_KEYS));
	if (!shown) return undefined;
	return (
		<Button
			name={`Prompt.${shown.prompt.Name}`}
			size={px(216, 60)}
			{...(glyph === undefined ? pin("bottomRight", -134, -14) : pin("bottom", 0, -40))}
			selectable={false}
			onPress={triggerPrompt}
		>
			{glyph === undefined ? (
				<Icon emoji="👋" size={26} {...pin("left", 14)} />
			) : (
				<KeyCap glyph={glyph} {...pin("left", 16)} />
			)}
			<Label text={shown.object} textSize="small" size={wide(18, 60)} {...pin("topRight", -14, 7)} />
			<Label text={shown.action} textSize="key" size={wide(26, 60)} {...pin("topRight", -14, 23)} />
		</Button>
	);
}
