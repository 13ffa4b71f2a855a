import { atom, type Atom } from "@rbxts/charm";
import { RunService, UserInputService } from "@rbxts/services";
import { Trove } from "@rbxts/trove";
import type { Controller } from "../Controller";
import { readDevices } from "./devices";
import { commandGlyph, keyGlyph } from "./glyphs";
import { Translator } from "./Translator";
import type { Area, Command, Emit, InputKind, KeyName, RawInput } from "./types";

export type * from "./types";

const KINDS: Readonly<Record<Enum.PreferredInput["Name"], InputKind>> = {
	Touch: "touch",
	KeyboardAndMouse: "mouse",
	Gamepad: "gamepad",
	MicroGamepad: "gamepad",
};

/** What the player is holding. It picks glyphs and hints; every device works whatever it says. */
export const inputKind: Atom<InputKind> = atom<InputKind>("mouse");

/** The key for a command on the device in hand, if it has one. A selector that calls it follows the device. */
export function glyphOf(command: Command): string | undefined {
	return commandGlyph(command, inputKind());
}

/** The same for a key outside the bench. */
export function glyphAmong(keys: Partial<Record<InputKind, KeyName>>): string | undefined {
	const key = keys[inputKind()];
	return key === undefined ? undefined : keyGlyph(key);
}

let translator: Translator | undefined;

/** Where all input comes in, from a device or a bot. It is dropped while nobody listens for gestures. */
export function feedInput(input: RawInput): void {
	translator?.feed(input);
}

/** Reports gestures over the case's area on the screen, until the returned function is called. */
export function listenForGestures(caseArea: () => Area, emit: Emit): () => void {
	const trove = new Trove();
	translator = new Translator(caseArea, emit);
	trove.add(() => (translator = undefined));
	trove.connect(RunService.PreRender, (deltaSec) => translator?.tick(deltaSec));
	readDevices(trove, feedInput);
	return () => trove.destroy();
}

export const InputController: Controller = {
	start: () => {
		const follow = (): void => {
			inputKind(KINDS[UserInputService.PreferredInput.Name]);
		};
		UserInputService.GetPropertyChangedSignal("PreferredInput").Connect(follow);
		follow();
	},
};
