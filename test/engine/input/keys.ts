import type { Context } from "../core/Context";
import { stateOf } from "../core/state";
import { findDrawn } from "../gui/drawn";
import { selectedOn, selectFirstIn, setSelected } from "../gui/GuiService";
import { type Direction, neighbourOf, selectableOn } from "../gui/navigation";
import { playerGuiOf } from "../gui/screen";
import { captureFocus, focusOf, releaseFocus } from "../gui/TextBox";
import type { Node } from "../instances/Node";
import { nodeOf } from "../instances/nodeOf";
import { beginHold, endHold } from "../prompts/holding";
import { promptForKey } from "../prompts/showing";
import { offerToActions } from "./ContextActionService";
import { isKeptByCoreGui, offerKeyToControls, pushCharacter } from "./controls";
import { EVENT_OF, type KeyName, moveInput, newInput, setState, stateOfInput } from "./InputObject";
import { activate } from "./pointer";
import { announce, hardwareOf, noteUse } from "./UserInputService";

export type StickName = "Thumbstick1" | "Thumbstick2";

const ARROWS = new Map<KeyName, Direction>([
	["DPadUp", "Up"],
	["DPadDown", "Down"],
	["DPadLeft", "Left"],
	["DPadRight", "Right"],
]);
const KEPT_BY_SELECTION = new Set<KeyName>(["ButtonA", "ButtonR2", "Thumbstick1", "Thumbstick2"]);
const TRIGGERS = new Set<KeyName>(["ButtonL2", "ButtonR2"]);
/** The tilt at which the left stick moves the selection. */
const FLICK = 0.5;

const keysOf = stateOf((_: Context) => ({
	sticks: new Map<StickName, Node>(),
	/** What each key that is down was pressed on: a prompt, or the selected object. */
	pressedOn: new Map<KeyName, Node>(),
}));

const isGamepadKey = (key: KeyName) => key.match("^Button")[0] !== undefined || ARROWS.has(key);

function navigating(context: Context): Node | undefined {
	return context.service("GuiService").get<boolean>("GuiNavigationEnabled") ? selectedOn(context) : undefined;
}

function moveSelection(selected: Node, direction: Direction): void {
	const { context } = selected;
	const from = findDrawn(context, selected.instance);
	const to = from && neighbourOf(from, direction, selectableOn(context));
	if (to !== undefined) setSelected(context, to.object);
}

function pressSelected(selected: Node, input: Node, isDown: boolean): void {
	const { context } = selected;
	if (!findDrawn(context, selected.instance)?.interactable) return;
	selected.fire(EVENT_OF[stateOfInput(input)], input.instance);
	selected.fire(isDown ? "MouseButton1Down" : "MouseButton1Up", 0, 0);
	if (isDown) keysOf(context).pressedOn.set("ButtonA", selected);
	else if (keysOf(context).pressedOn.get("ButtonA") !== selected) return;
	else if (selected.className === "TextBox") captureFocus(selected);
	else activate(selected, input);
}

/** Says whether typing, the selection or Roblox's own interface has taken the key. */
function offerToGui(input: Node, key: KeyName, isDown: boolean): boolean {
	const { context } = input;
	if (focusOf(context).box !== undefined && !isGamepadKey(key)) {
		if (isDown && (key === "Return" || key === "Escape")) releaseFocus(context, key === "Return");
		return true;
	}

	const selected = navigating(context);
	if (key === "ButtonSelect" && context.service("GuiService").get<boolean>("AutoSelectGuiEnabled")) {
		if (isDown && selected === undefined) selectFirstIn(nodeOf(playerGuiOf(context)));
		else if (isDown) setSelected(context, undefined);
		return true;
	}
	if (selected === undefined) return isKeptByCoreGui(context, key);

	const direction = ARROWS.get(key);
	if (direction !== undefined && isDown) moveSelection(selected, direction);
	if (key === "ButtonA") pressSelected(selected, input, isDown);
	return direction !== undefined || KEPT_BY_SELECTION.has(key) || isKeptByCoreGui(context, key);
}

function offerToPrompts(context: Context, key: KeyName): boolean {
	const prompt = promptForKey(context, key);
	if (prompt === undefined) return false;
	keysOf(context).pressedOn.set(key, prompt);
	beginHold(prompt);
	return true;
}

export function setKey(context: Context, key: KeyName, isDown: boolean): void {
	const { held } = hardwareOf(context);
	if (held.has(key) === isDown) return;
	const inputType = isGamepadKey(key) ? "Gamepad1" : "Keyboard";
	if (isDown) noteUse(context, inputType === "Gamepad1" ? "gamepad" : "mouse", inputType);

	const pull = new Vector3(0, 0, isDown && TRIGGERS.has(key) ? 1 : 0);
	const input = newInput(context, inputType, isDown ? "Begin" : "End", pull, key);
	if (isDown) held.set(key, input);
	else {
		setState(held.get(key)!, "End");
		held.delete(key);
		pushCharacter(context, key, undefined);
	}

	const isTaken =
		offerToGui(input, key, isDown) ||
		offerToActions(input, () => offerKeyToControls(context, key, isDown)) ||
		(isDown && offerToPrompts(context, key));
	if (!isDown) {
		const { pressedOn } = keysOf(context);
		if (pressedOn.get(key)?.isA("ProximityPrompt")) endHold(pressedOn.get(key)!);
		pressedOn.delete(key);
	}
	announce(input, isTaken);
}

function directionOf({ X: x, Y: y }: Vector2): Direction {
	if (math.abs(x) > math.abs(y)) return x > 0 ? "Right" : "Left";
	return y > 0 ? "Up" : "Down";
}

/** Up is +Y. A stick is one InputObject that changes. */
export function tiltStick(context: Context, stick: StickName, tilt: Vector2): void {
	if (tilt.Magnitude > 0) noteUse(context, "gamepad");
	const { sticks } = keysOf(context);
	const input = sticks.get(stick) ?? newInput(context, "Gamepad1", "Change", Vector3.zero, stick);
	sticks.set(stick, input);
	const wasFlicked = input.get<Vector3>("Position").Magnitude >= FLICK;
	moveInput(input, new Vector3(tilt.X, tilt.Y, 0));
	pushCharacter(context, stick, undefined);

	const selected = navigating(context);
	if (selected !== undefined && stick === "Thumbstick1" && !wasFlicked && tilt.Magnitude >= FLICK) {
		moveSelection(selected, directionOf(tilt));
	}
	announce(
		input,
		selected !== undefined || offerToActions(input, () => offerKeyToControls(context, stick, true, tilt)),
	);
}
