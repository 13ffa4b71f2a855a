import type { Command, InputKind, KeyName } from "./types";

export interface Binding {
	readonly command: Command;
	readonly key: KeyName;
	readonly device: InputKind;
	/** How the key is shown beside its button. */
	readonly glyph: string;
	readonly repeats?: boolean;
	readonly needsCtrl?: boolean;
}

export const BINDINGS: readonly Binding[] = [
	{ command: "done", key: "Return", device: "mouse", glyph: "Enter" },
	{ command: "done", key: "KeypadEnter", device: "mouse", glyph: "Enter" },
	{ command: "undo", key: "Z", device: "mouse", glyph: "Ctrl+Z", needsCtrl: true },
	{ command: "putDown", key: "Backspace", device: "mouse", glyph: "Backspace" },
	{ command: "turnLeft", key: "Q", device: "mouse", glyph: "Q", repeats: true },
	{ command: "turnRight", key: "E", device: "mouse", glyph: "E", repeats: true },
	{ command: "delete", key: "Delete", device: "mouse", glyph: "Del" },

	{ command: "done", key: "ButtonX", device: "gamepad", glyph: "X" },
	{ command: "undo", key: "ButtonY", device: "gamepad", glyph: "Y" },
	{ command: "putDown", key: "ButtonB", device: "gamepad", glyph: "B" },
	{ command: "pick", key: "ButtonA", device: "gamepad", glyph: "A" },
	{ command: "trayLeft", key: "DPadLeft", device: "gamepad", glyph: "◄", repeats: true },
	{ command: "trayRight", key: "DPadRight", device: "gamepad", glyph: "►", repeats: true },
	{ command: "instantFinish", key: "DPadUp", device: "gamepad", glyph: "▲" },
	{ command: "delete", key: "DPadDown", device: "gamepad", glyph: "▼" },
	{ command: "shrink", key: "ButtonL1", device: "gamepad", glyph: "LB", repeats: true },
	{ command: "grow", key: "ButtonR1", device: "gamepad", glyph: "RB", repeats: true },
];

/** Meta is the Mac's Command key. */
export const CTRL_KEYS: readonly KeyName[] = ["LeftControl", "RightControl", "LeftMeta", "RightMeta"];

export const APPLY_KEY: KeyName = "ButtonR2";

export function bindingOf(command: Command, device: InputKind): Binding | undefined {
	return BINDINGS.find((binding) => binding.command === command && binding.device === device);
}
