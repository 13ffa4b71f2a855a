import type { Context } from "../core/Context";
import { stateOf } from "../core/state";
import type { Pixel } from "../gui/box";
import type { InputKind } from "../gui/devices";
import { deviceOf, relativeTo, viewportArea } from "../gui/screen";
import { focusOf } from "../gui/TextBox";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { EVENT_OF, type InputTypeName, stateOfInput } from "./InputObject";

const XBOX_NAMES: Partial<Record<string, string>> = {
	ButtonL1: "ButtonLB",
	ButtonL2: "ButtonLT",
	ButtonL3: "ButtonLS",
	ButtonR1: "ButtonRB",
	ButtonR2: "ButtonRT",
	ButtonR3: "ButtonRS",
};

const PREFERRED = { touch: "Touch", mouse: "KeyboardAndMouse", gamepad: "Gamepad" } as const;
const FLAGS = { touch: ["TouchEnabled"], mouse: ["MouseEnabled", "KeyboardEnabled"], gamepad: ["GamepadEnabled"] };
const USUAL_TYPE = { touch: "Touch", mouse: "MouseMovement", gamepad: "Gamepad1" } as const;
const TOUCH_EVENT_OF = { Begin: "TouchStarted", Change: "TouchMoved", End: "TouchEnded", Cancel: "TouchEnded" };

interface Hardware {
	kind: InputKind;
	lastType: InputTypeName;
	mouse: Pixel;
	/** The keys and buttons that are down, by name. */
	readonly held: Map<string, Node>;
}

export const hardwareOf = stateOf((context: Context): Hardware => {
	const { width, height, input } = deviceOf(context);
	const kind = context.joinOptions.input ?? input;
	return { kind, lastType: USUAL_TYPE[kind], mouse: { x: width / 2, y: height / 2 }, held: new Map() };
});

function plugIn(service: Node, kind: InputKind): void {
	for (const flag of FLAGS[kind]) service.set(flag, true);
	service.set("PreferredInput", Enum.PreferredInput[PREFERRED[kind]]);
}

/** The player has touched this kind of controls. */
export function noteUse(context: Context, kind: InputKind, inputType: InputTypeName = USUAL_TYPE[kind]): void {
	const hardware = hardwareOf(context);
	const service = context.service("UserInputService");
	if (hardware.kind !== kind) {
		hardware.kind = kind;
		if (kind === "gamepad" && !service.get<boolean>("GamepadEnabled")) {
			service.fire("GamepadConnected", Enum.UserInputType.Gamepad1);
		}
		plugIn(service, kind);
	}
	if (hardware.lastType === inputType) return;
	hardware.lastType = inputType;
	service.fire("LastInputTypeChanged", Enum.UserInputType[inputType]);
}

/** The last stop of every input. */
export function announce(input: Node, gameProcessed: boolean): void {
	const service = input.context.service("UserInputService");
	const state = stateOfInput(input);
	service.fire(EVENT_OF[state], input.instance, gameProcessed);
	if (input.as<InputObject>().UserInputType.Name === "Touch") {
		service.fire(TOUCH_EVENT_OF[state], input.instance, gameProcessed);
	}
}

const isHeld = ({ context }: Node, item: EnumItem) => hardwareOf(context).held.has(item.Name);

defineClass("UserInputService", {
	events: [
		...["InputBegan", "InputChanged", "InputEnded", "TouchStarted", "TouchMoved", "TouchEnded"],
		...["LastInputTypeChanged", "GamepadConnected", "GamepadDisconnected"],
		...["TextBoxFocused", "TextBoxFocusReleased", "WindowFocused", "WindowFocusReleased"],
	],
	defaults: {
		TouchEnabled: false,
		MouseEnabled: false,
		KeyboardEnabled: false,
		GamepadEnabled: false,
		MouseIconEnabled: true,
	},
	onCreate: (service) => {
		if (service.context.side === "server") return;
		plugIn(service, deviceOf(service.context).input);
		plugIn(service, hardwareOf(service.context).kind);
	},
	clientMethods: {
		GetFocusedTextBox: ({ context }) => focusOf(context).box?.instance,
		GetLastInputType: ({ context }) => Enum.UserInputType[hardwareOf(context).lastType],
		GetMouseLocation: ({ context }) => relativeTo(viewportArea(context), hardwareOf(context).mouse),
		// The letters on an Xbox pad and a QWERTY keyboard.
		GetStringForKeyCode: (_, key: Enum.KeyCode) => XBOX_NAMES[key.Name] ?? key.Name,
		IsKeyDown: isHeld,
		IsMouseButtonPressed: isHeld,
		IsGamepadButtonDown: (service, _: Enum.UserInputType, button: Enum.KeyCode) => isHeld(service, button),
	},
});
