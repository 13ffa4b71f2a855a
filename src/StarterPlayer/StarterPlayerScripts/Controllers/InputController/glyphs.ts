import { UserInputService } from "@rbxts/services";
import { BINDINGS } from "./bindings";
import type { Command, InputKind, KeyName } from "./types";

/** Keys whose name says nothing to a player, or is the same on every keyboard. */
const BY_KEY: Readonly<Partial<Record<KeyName, string>>> = {
	Return: "Enter",
	Backspace: "Backspace",
	Delete: "Del",
	DPadLeft: "◄",
	DPadRight: "►",
	DPadUp: "▲",
	DPadDown: "▼",
};

const PLAYSTATION: Readonly<Partial<Record<string, string>>> = {
	ButtonCross: "×",
	ButtonCircle: "○",
	ButtonSquare: "□",
	ButtonTriangle: "△",
};

/** Commands that a device gives by a wheel or a stick, and not by a key. */
const ANALOG: Readonly<Record<InputKind, Partial<Record<Command, string>>>> = {
	touch: {},
	mouse: { shrink: "🖱▼", grow: "🖱▲" },
	gamepad: { turnLeft: "R◄", turnRight: "R►" },
};

/** What is printed on a key of this player's keyboard layout, or on their make of gamepad. */
export function keyGlyph(key: KeyName): string {
	const name = BY_KEY[key] ?? UserInputService.GetStringForKeyCode(Enum.KeyCode[key]);
	return PLAYSTATION[name] ?? name.gsub("^Button", "")[0];
}

export function commandGlyph(command: Command, device: InputKind): string | undefined {
	const binding = BINDINGS.find((each) => each.command === command && each.device === device);
	if (!binding) return ANALOG[device][command];
	return (binding.needsCtrl ? "Ctrl+" : "") + keyGlyph(binding.key);
}
