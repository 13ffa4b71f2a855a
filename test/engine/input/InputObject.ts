import type { Context } from "../core/Context";
import type { Pixel } from "../gui/box";
import { guiArea } from "../gui/screen";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";

export type KeyName = Enum.KeyCode["Name"];
export type InputTypeName = Enum.UserInputType["Name"];
export type StateName = "Begin" | "Change" | "End" | "Cancel";

export const EVENT_OF = { Begin: "InputBegan", Change: "InputChanged", End: "InputEnded", Cancel: "InputEnded" };

export function newInput(
	context: Context,
	kind: InputTypeName,
	state: StateName,
	position = Vector3.zero,
	key: KeyName = "None",
): Node {
	return context.create("InputObject", {
		UserInputType: Enum.UserInputType[kind],
		UserInputState: Enum.UserInputState[state],
		Position: position,
		Delta: Vector3.zero,
		KeyCode: Enum.KeyCode[key],
	});
}

export function positionAt(context: Context, { x, y }: Pixel, z = 0): Vector3 {
	const origin = guiArea(context);
	return new Vector3(x - origin.x, y - origin.y, z);
}

export function moveInput(input: Node, position: Vector3): void {
	input.set("Delta", position.sub(input.get<Vector3>("Position")));
	input.set("Position", position);
}

export function setState(input: Node, state: StateName): void {
	input.set("UserInputState", Enum.UserInputState[state]);
}

export function stateOfInput(input: Node): StateName {
	return input.as<InputObject>().UserInputState.Name as StateName;
}

defineClass("InputObject", {
	methods: {
		IsModifierKeyDown: ({ context }, modifier: Enum.ModifierKey) => {
			const name = modifier.Name === "Ctrl" ? "Control" : modifier.Name;
			const service = context.service("UserInputService").as<UserInputService>();
			return ["Left", "Right"].some((side) => service.IsKeyDown(Enum.KeyCode[`${side}${name}` as KeyName]));
		},
	},
});
