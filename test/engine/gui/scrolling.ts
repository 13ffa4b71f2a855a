import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import type { Pixel } from "./box";
import { layoutOf } from "./measurements";

function clamped(frame: Node, wanted: Pixel): Vector2 {
	const { x, y } = layoutOf(frame.context).clampScroll(frame.as(), wanted);
	return new Vector2(x, y);
}

/** Scrolls as far as a player could. */
export function scrollBy(frame: Node, x: number, y: number): void {
	const { ScrollingEnabled: enabled, ScrollingDirection: direction, CanvasPosition: at } = frame.as<ScrollingFrame>();
	if (!enabled) return;
	const wanted = { x: at.X + (direction.Name === "Y" ? 0 : x), y: at.Y + (direction.Name === "X" ? 0 : y) };
	frame.set("CanvasPosition", clamped(frame, wanted));
}

function overhang(start: number, length: number, windowStart: number, windowLength: number): number {
	return math.min(start - windowStart, math.max(0, start + length - windowStart - windowLength));
}

/** Scrolls each ScrollingFrame round an object by the least that shows all of it. */
export function scrollIntoView(node: Node): void {
	const layout = layoutOf(node.context);
	let frame = node.findAncestorOfClass("ScrollingFrame");
	while (frame !== undefined) {
		const box = layout.boxOf(node.instance);
		const window = layout.boxOf(frame.instance);
		const x = overhang(box.x, box.width, window.x, window.width);
		scrollBy(frame, x, overhang(box.y, box.height, window.y, window.height));
		frame = frame.findAncestorOfClass("ScrollingFrame");
	}
}

defineClass("ScrollingFrame", {
	beforeWrite: {
		CanvasPosition: (node, wanted: Vector2) => (node.inGame ? clamped(node, { x: wanted.X, y: wanted.Y }) : wanted),
	},
});
