import type { Command, InputKind, KeyName } from "./types";

export interface Binding {
	readonly command: Command;
	readonly key: KeyName;
	readonly device: InputKind;
	readonly repeats?: boolean;
	readonly needsCtrl?: boolean;
}

export const BINDINGS: readonly Binding[] = [
	{ command: "done", key: "Return", device: "mouse" },
	{ command: "done", key: "KeypadEnter", device: "mouse" },
	{ command: "undo", key: "Z", device: "mouse", needsCtrl: true },
	{ command: "putDown", key: "Backspace", device: "mouse" },
	{ command: "turnLeft", key: "Q", device: "mouse", repeats: true },
	{ command: "turnRight", key: "E", device: "mouse", repeats: true },
	{ command: "delete", key: "Delete", device: "mouse" },

	{ command: "done", key: "ButtonX", device: "gamepad" },
	{ command: "undo", key: "ButtonY", device: "gamepad" },
	{ command: "putDown", key: "ButtonB", device: "gamepad" },
	{ command: "pick", key: "ButtonA", device: "gamepad" },
	{ command: "trayLeft", key: "DPadLeft", device: "gamepad", repeats: true },
	{ command: "trayRight", key: "DPadRight", device: "gamepad", repeats: true },
	{ command: "instantFinish", key: "DPadUp", device: "gamepad" },
	{ command: "delete", key: "DPadDown", device: "gamepad" },
	{ command: "shrink", key: "ButtonL1", device: "gamepad", repeats: true },
	{ command: "grow", key: "ButtonR1", device: "gamepad", repeats: true },
];

/** Meta is the Mac's Command key. */
export const CTRL_KEYS: readonly KeyName[] = ["LeftControl", "RightControl", "LeftMeta", "RightMeta"];

export const APPLY_KEY: KeyName = "ButtonR2";
