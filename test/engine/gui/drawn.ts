import type { Context } from "../core/Context";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { nodeOf } from "../instances/nodeOf";
import { type Box, intersect } from "./box";
import { canvasOf } from "./canvas";
import { insetArea } from "./devices";
import { Layout } from "./Layout";
import { layoutOf } from "./measurements";
import { deviceOf, playerGuiOf } from "./screen";
import { sortedBy } from "./tree";

/** A visible GuiObject of the player's own. */
export interface Drawn {
	readonly node: Node;
	readonly object: GuiObject;
	/** Its ScreenGui or BillboardGui. */
	readonly root: Node;
	/** False if it or any ancestor is not Interactable. */
	readonly interactable: boolean;
	/** The ancestors that cut it off at their edges. */
	readonly clippers: readonly GuiObject[];
}

const POINTER_EVENTS = [
	...["InputBegan", "InputChanged", "InputEnded"],
	...["MouseEnter", "MouseLeave", "MouseMoved", "MouseWheelForward", "MouseWheelBackward"],
];
const AFFECTS_DRAWING = new Set([
	...["Visible", "ZIndex", "Active", "Interactable", "ClipsDescendants"],
	...["Enabled", "DisplayOrder", "ZIndexBehavior"],
]);

const cacheOf = stateOf((_: Context): { all?: readonly Drawn[]; responsive?: readonly Drawn[] } => ({}));

function forget(node: Node): void {
	const cache = cacheOf(node.context);
	cache.all = cache.responsive = undefined;
}

const zIndexOf = (node: Node) => (node.isA("GuiObject") ? node.get<number>("ZIndex") : 1);

function drawnIn(root: Node): Drawn[] {
	const bySibling = root.as<LayerCollector>().ZIndexBehavior.Name === "Sibling";
	const found = new Array<Drawn>();
	const visit = (parent: Node, interactable: boolean, clippers: readonly GuiObject[]) => {
		const children = parent.children.filter((child) => child.isA("GuiObject") || child.isA("Folder"));
		const needsSorting = bySibling && children.some((child) => zIndexOf(child) !== 1);
		for (const node of needsSorting ? sortedBy(children, zIndexOf) : children) {
			const object = node.as<GuiObject>();
			if (node.isA("Folder")) visit(node, interactable, clippers);
			else if (object.Visible) {
				const drawn = { node, object, root, interactable: interactable && object.Interactable, clippers };
				found.push(drawn);
				if (node.children.isEmpty()) continue;
				const clips = object.ClipsDescendants || node.className === "CanvasGroup";
				visit(node, drawn.interactable, clips ? [...clippers, object] : clippers);
			}
		}
	};
	visit(root, true, []);
	return bySibling ? found : sortedBy(found, ({ node }) => zIndexOf(node));
}

function rootsIn(parent: Node, into: Node[]): Node[] {
	for (const child of parent.children) {
		if (child.isA("ScreenGui") || child.isA("BillboardGui")) {
			if (child.get<boolean>("Enabled")) into.push(child);
		} else if (!child.isA("LayerCollector")) rootsIn(child, into);
	}
	return into;
}

/** All that is visible in PlayerGui, in the order it is painted: the topmost last. */
export function drawnOn(context: Context): readonly Drawn[] {
	const cache = cacheOf(context);
	if (cache.all !== undefined) return cache.all;

	const playerGui = playerGuiOf(context);
	const roots = playerGui === undefined ? [] : rootsIn(nodeOf(playerGui), []);
	const all = new Array<Drawn>();
	for (const root of sortedBy(roots, (gui) =>
		gui.isA("ScreenGui") ? gui.get<number>("DisplayOrder") : -math.huge,
	)) {
		for (const drawn of drawnIn(root)) all.push(drawn);
	}
	return (cache.all = all);
}

/** The few drawn objects that a pointer can matter to. */
export function responsiveOn(context: Context): readonly Drawn[] {
	return (cacheOf(context).responsive ??= drawnOn(context).filter(
		({ node, object, root }) =>
			(root.isA("ScreenGui") || root.get<boolean>("Active")) &&
			(object.Active ||
				node.isA("GuiButton") ||
				node.isA("ScrollingFrame") ||
				(node.signals !== undefined && POINTER_EVENTS.some((event) => node.listened(event) !== undefined))),
	));
}

export function findDrawn(context: Context, object: Instance | undefined): Drawn | undefined {
	return drawnOn(context).find((drawn) => drawn.object === object);
}

/** A billboard moves with the camera, so its layout is never kept. */
function layoutFor({ context, className }: Node): Layout {
	return className === "ScreenGui" ? layoutOf(context) : new Layout((collector) => canvasOf(context, collector));
}

export function boxOf({ object, root }: Drawn): Box {
	return layoutFor(root).boxOf(object);
}

/** The part of an object that its ancestors and the screen's edges leave showing. */
export function showingBoxOf({ object, root, clippers }: Drawn): Box {
	const layout = layoutFor(root);
	let box = intersect(layout.boxOf(object), insetArea(deviceOf(root.context), "None"));
	for (const clipper of clippers) box = intersect(box, layout.boxOf(clipper));
	return box;
}

const onConnect: Record<string, (node: Node) => void> = {};
for (const event of POINTER_EVENTS) onConnect[event] = forget;

defineClass("GuiObject", { events: POINTER_EVENTS, onConnect });
defineClass("GuiBase2d", {
	onEnter: forget,
	onExit: forget,
	onAnyChange: (node, property) => {
		if (AFFECTS_DRAWING.has(property)) forget(node);
	},
});
