import type { Context } from "../core/Context";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";

export const focusOf = stateOf((_: Context): { box?: Node } => ({}));

export function releaseFocus(context: Context, submitted: boolean): void {
	const focus = focusOf(context);
	const box = focus.box;
	if (box === undefined) return;
	focus.box = undefined;
	box.fire("FocusLost", submitted);
	context.service("UserInputService").fire("TextBoxFocusReleased", box.instance);
}

export function captureFocus(box: Node): void {
	if (isFocused(box)) return;
	releaseFocus(box.context, false);
	focusOf(box.context).box = box;
	if (box.get<boolean>("ClearTextOnFocus")) box.set("Text", "");
	box.fire("Focused");
	box.context.service("UserInputService").fire("TextBoxFocused", box.instance);
}

function isFocused(box: Node): boolean {
	return focusOf(box.context).box === box;
}

function release(box: Node, submitted = false): void {
	if (isFocused(box)) releaseFocus(box.context, submitted);
}

defineClass("TextBox", {
	events: ["Focused", "FocusLost", "ReturnPressedFromOnScreenKeyboard"],
	methods: { CaptureFocus: captureFocus, IsFocused: isFocused, ReleaseFocus: release },
	onExit: (box) => release(box),
});
