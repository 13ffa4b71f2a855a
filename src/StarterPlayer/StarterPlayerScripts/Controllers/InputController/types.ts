import type { Point } from "shared/Rules/strokes";

export type InputKind = "touch" | "mouse" | "gamepad";

export type KeyName = Enum.KeyCode["Name"];

/** What a device did, as plain data that a bot can write too. Positions are in GUI pixels. */
export type RawInput =
	| { readonly type: "touch"; readonly finger: number; readonly phase: Phase; readonly x: number; readonly y: number }
	| { readonly type: "mouse"; readonly phase: Phase; readonly x: number; readonly y: number }
	| { readonly type: "wheel"; readonly notches: number }
	| { readonly type: "key"; readonly key: KeyName; readonly isDown: boolean }
	| { readonly type: "stick"; readonly side: "left" | "right"; readonly x: number; readonly y: number };

export type Phase = "down" | "move" | "up";

export type Command =
	| "done"
	| "undo"
	| "putDown"
	| "instantFinish"
	| "trayLeft"
	| "trayRight"
	| "pick"
	| "grow"
	| "shrink"
	| "turnLeft"
	| "turnRight"
	| "delete";

export interface Pointer extends Point {
	readonly isPressed: boolean;
}

/** What the player meant, whatever they held. */
export type Gesture =
	| { readonly kind: "point"; readonly pointer: Pointer }
	| { readonly kind: "shake" }
	| { readonly kind: "adjust"; readonly grow: number; readonly turn: number; readonly isPinch?: boolean }
	| { readonly kind: "command"; readonly command: Command };

export type Emit = (gesture: Gesture) => void;

/** A rectangle in GUI pixels. */
export interface Area {
	readonly x: number;
	readonly y: number;
	readonly width: number;
	readonly height: number;
}
