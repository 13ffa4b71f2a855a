import type { Context } from "../core/Context";
import { stateOf } from "../core/state";
import { distance, type Pixel } from "../gui/box";
import type { Drawn } from "../gui/drawn";
import { type Hit, hitAt } from "../gui/hit";
import { relativeTo, viewportArea } from "../gui/screen";
import { scrollBy } from "../gui/scrolling";
import { captureFocus, releaseFocus } from "../gui/TextBox";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { beginHold, endHold } from "../prompts/holding";
import { promptAt } from "../prompts/showing";
import { offerToActions } from "./ContextActionService";
import { pushCharacter, THUMBSTICK_PIXELS, touchControlAt } from "./controls";
import { EVENT_OF, moveInput, newInput, positionAt, setState, stateOfInput } from "./InputObject";
import { announce, hardwareOf, noteUse } from "./UserInputService";

/** A finger or the left mouse button, from going down until it comes up. */
interface Press {
	readonly input: Node;
	readonly start: Pixel;
	readonly hit: Hit;
	readonly control?: "thumbstick" | "jumpButton";
	readonly prompt?: Node;
	at: Pixel;
	isScrolling?: boolean;
}

export const MOUSE = 0;
/** A finger that slides this far on a ScrollingFrame scrolls it, and no longer taps. */
const SCROLL_START_PIXELS = 10;
const WHEEL_PIXELS = 140;

const pointersOf = stateOf((_: Context) => ({ presses: new Map<number, Press>(), hovered: [] as readonly Drawn[] }));

function fireAt(node: Node, event: string, pixel: Pixel): void {
	const { X: x, Y: y } = relativeTo(viewportArea(node.context), pixel);
	node.fire(event, x, y);
}

/** GUI events, then the bound actions unless something has taken it, then UserInputService. */
function route(input: Node, reached: readonly Drawn[], isTaken: boolean): void {
	for (const { node } of reached) node.fire(EVENT_OF[stateOfInput(input)], input.instance);
	announce(input, isTaken || offerToActions(input, () => false));
}

const isTaken = ({ hit, control, prompt, isScrolling }: Press) =>
	(hit.taker ?? control ?? prompt) !== undefined || isScrolling === true;

export function activate(button: Node, input: Node): void {
	button.fire("MouseButton1Click");
	if (button.get<boolean>("Active")) button.fire("Activated", input.instance, 0);
}

function hover(context: Context, input: Node, pixel: Pixel, reached: readonly Drawn[]): void {
	const pointers = pointersOf(context);
	const tell = (these: readonly Drawn[], others: readonly Drawn[], event: string, inputEvent: string) => {
		for (const { node } of these) {
			if (others.some((other) => other.node === node)) continue;
			fireAt(node, event, pixel);
			node.fire(inputEvent, input.instance);
		}
	};
	tell(pointers.hovered, reached, "MouseLeave", "InputEnded");
	tell(reached, pointers.hovered, "MouseEnter", "InputBegan");
	pointers.hovered = reached;
	for (const { node } of reached) fireAt(node, "MouseMoved", pixel);
}

export function moveMouse(context: Context, pixel: Pixel): void {
	noteUse(context, "mouse");
	hardwareOf(context).mouse = pixel;
	const input = newInput(context, "MouseMovement", "Change", positionAt(context, pixel));
	const { reached, taker } = hitAt(context, pixel);
	hover(context, input, pixel, reached);
	route(input, reached, taker !== undefined && !taker.node.isA("GuiButton"));
}

/** Positive notches are away from the player. */
export function turnWheel(context: Context, notches: number): void {
	noteUse(context, "mouse", "MouseWheel");
	const pixel = hardwareOf(context).mouse;
	const { reached, scroller } = hitAt(context, pixel);
	for (const { node } of reached) fireAt(node, notches > 0 ? "MouseWheelForward" : "MouseWheelBackward", pixel);
	if (scroller !== undefined) {
		const sideways = scroller.node.as<ScrollingFrame>().ScrollingDirection.Name === "X";
		scrollBy(scroller.node, sideways ? -notches * WHEEL_PIXELS : 0, -notches * WHEEL_PIXELS);
	}
	const input = newInput(context, "MouseWheel", "Change", positionAt(context, pixel, math.sign(notches)));
	route(input, reached, scroller !== undefined);
}

/** `pointer` is MOUSE, or a finger's number. */
export function pressPointer(context: Context, pointer: number, pixel: Pixel): void {
	const isMouse = pointer === MOUSE;
	const inputType = isMouse ? "MouseButton1" : "Touch";
	noteUse(context, isMouse ? "mouse" : "touch", inputType);
	const input = newInput(context, inputType, "Begin", positionAt(context, pixel));
	if (isMouse) hardwareOf(context).held.set(inputType, input);

	const hit = hitAt(context, pixel);
	const taker = hit.taker?.node;
	const prompt = taker === undefined ? promptAt(context, pixel, !isMouse) : undefined;
	const control = isMouse || (taker ?? prompt) !== undefined ? undefined : touchControlAt(context, pixel);
	const press = { input, start: pixel, at: pixel, hit, prompt, control };
	pointersOf(context).presses.set(pointer, press);

	if (taker?.className === "TextBox") captureFocus(taker);
	else releaseFocus(context, false);
	if (taker !== undefined) fireAt(taker, "MouseButton1Down", pixel);
	if (prompt !== undefined) beginHold(prompt);
	route(input, hit.reached, isTaken(press));
}

/** A touch is one InputObject that changes. */
export function moveFinger(context: Context, finger: number, pixel: Pixel): void {
	const press = pointersOf(context).presses.get(finger);
	if (press === undefined) return;
	const { input, start, at, hit } = press;
	press.at = pixel;
	moveInput(input, positionAt(context, pixel));
	setState(input, "Change");

	if (press.control === "thumbstick") {
		pushCharacter(context, "thumb", new Vector2(pixel.x - start.x, start.y - pixel.y).div(THUMBSTICK_PIXELS));
	} else if (hit.scroller !== undefined) {
		press.isScrolling ||= distance(start, pixel) >= SCROLL_START_PIXELS;
		if (press.isScrolling) scrollBy(hit.scroller.node, at.x - pixel.x, at.y - pixel.y);
	}
	route(input, hitAt(context, pixel).reached, isTaken(press));
}

export function releasePointer(context: Context, pointer: number): void {
	const { presses } = pointersOf(context);
	const press = presses.get(pointer);
	if (press === undefined) return;
	presses.delete(pointer);

	// A mouse press keeps the position it began at, so its end is an InputObject of its own.
	const isMouse = pointer === MOUSE;
	const pixel = isMouse ? hardwareOf(context).mouse : press.at;
	const input = isMouse ? newInput(context, "MouseButton1", "End", positionAt(context, pixel)) : press.input;
	setState(press.input, "End");
	if (isMouse) hardwareOf(context).held.delete("MouseButton1");

	const { reached, taker } = hitAt(context, pixel);
	if (taker !== undefined) fireAt(taker.node, "MouseButton1Up", pixel);
	if (taker !== undefined && taker.node === press.hit.taker?.node && !press.isScrolling) activate(taker.node, input);
	if (press.control === "thumbstick") pushCharacter(context, "thumb", undefined);
	if (press.prompt !== undefined) endHold(press.prompt);
	route(input, reached, isMouse ? taker !== undefined : isTaken(press));
}

defineClass("GuiButton", { events: ["Activated", "MouseButton1Click", "MouseButton1Down", "MouseButton1Up"] });
