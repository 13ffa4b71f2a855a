import { ContextActionService, UserInputService } from "@rbxts/services";
import type { Trove } from "@rbxts/trove";
import { APPLY_KEY, BINDINGS, CTRL_KEYS } from "./bindings";
import type { Phase, RawInput } from "./types";

const ACTION = "BenchInput";
/** Above Roblox's own controls and the action that holds the avatar still. */
const PRIORITY = Enum.ContextActionPriority.High.Value + 1;

type Feed = (input: RawInput) => void;

function readPointers(trove: Trove, feed: Feed): void {
	const fingers = new Map<InputObject, number>();
	let nextFinger = 1;

	const read = (phase: Phase, input: InputObject): void => {
		const { UserInputType: source, Position: at } = input;
		if (source === Enum.UserInputType.Touch) {
			if (phase === "down") fingers.set(input, nextFinger++);
			const finger = fingers.get(input);
			if (phase === "up") fingers.delete(input);
			if (finger !== undefined) feed({ type: "touch", finger, phase, x: at.X, y: at.Y });
		} else if (source === Enum.UserInputType.MouseButton1 || source === Enum.UserInputType.MouseMovement) {
			feed({
				type: "mouse",
				phase: source === Enum.UserInputType.MouseButton1 ? phase : "move",
				x: at.X,
				y: at.Y,
			});
		}
	};

	// A press on a button is the button's, but a stroke that strays over one goes on, and may end there.
	trove.connect(UserInputService.InputBegan, (input, isOnGui) => {
		if (!isOnGui) read("down", input);
	});
	trove.connect(UserInputService.InputChanged, (input) => read("move", input));
	trove.connect(UserInputService.InputEnded, (input) => read("up", input));
}

function readControl(state: Enum.UserInputState, input: InputObject): RawInput | undefined {
	const { KeyCode: key, Position: at } = input;
	if (input.UserInputType === Enum.UserInputType.MouseWheel) return { type: "wheel", notches: at.Z };
	if (key === Enum.KeyCode.Thumbstick1) return { type: "stick", side: "left", x: at.X, y: at.Y };
	if (key === Enum.KeyCode.Thumbstick2) return { type: "stick", side: "right", x: at.X, y: at.Y };
	if (state === Enum.UserInputState.Change) return undefined;
	return { type: "key", key: key.Name, isDown: state === Enum.UserInputState.Begin };
}

function readControls(trove: Trove, feed: Feed): void {
	const keys = [...BINDINGS.map(({ key }) => key), ...CTRL_KEYS, APPLY_KEY].map((name) => Enum.KeyCode[name]);
	const handle = (_: string, state: Enum.UserInputState, input: InputObject): Enum.ContextActionResult => {
		const raw = readControl(state, input);
		if (raw) feed(raw);
		return Enum.ContextActionResult.Sink;
	};
	const analog = [Enum.KeyCode.Thumbstick1, Enum.KeyCode.Thumbstick2, Enum.UserInputType.MouseWheel];
	ContextActionService.BindActionAtPriority(ACTION, handle, false, PRIORITY, ...[...keys, ...analog]);
	trove.add(() => ContextActionService.UnbindAction(ACTION));
}

/** Feeds what Roblox's devices do as plain data, until the trove is cleaned. */
export function readDevices(trove: Trove, feed: Feed): void {
	readPointers(trove, feed);
	readControls(trove, feed);
}
