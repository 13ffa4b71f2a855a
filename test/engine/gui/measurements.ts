import type { Context } from "../core/Context";
import { stateOf } from "../core/state";
import { whenAsked } from "../core/whenAsked";
import { type ClassDefinition, defineClass, type DerivedProperty } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import type { Extent } from "./box";
import { canvasOf } from "./canvas";
import { Layout } from "./Layout";
import { guiArea, relativeTo } from "./screen";
import { contentText, textExtent, type TextObject } from "./text";

/** The properties that layout works out, and what keeps them and their changed signals current. */

interface Watch {
	readonly node: Node;
	readonly property: string;
	last: unknown;
}

const AFFECTS_LAYOUT = new Set([
	...["Position", "Size", "AnchorPoint", "SizeConstraint", "AutomaticSize", "Visible", "LayoutOrder", "Name"],
	...["Text", "TextSize", "TextWrapped", "RichText", "FontFace", "LineHeight"],
	...["CanvasSize", "CanvasPosition", "AutomaticCanvasSize"],
	...["ScreenInsets", "Adornee", "Face", "SizingMode", "PixelsPerStud"],
]);

export const layoutOf = stateOf((context: Context) => new Layout((collector) => canvasOf(context, collector)));

const watchesOf = stateOf((context: Context) => {
	const state = {
		list: new Array<Watch>(),
		check: whenAsked(context, "preRender", (): void => {
			state.list = state.list.filter(({ node, property }) => node.listened(`.${property}`) !== undefined);
			for (const watch of state.list) {
				const value = watch.node.get(watch.property);
				if (value === watch.last) continue;
				watch.last = value;
				watch.node.notify(watch.property);
			}
		}),
	};
	return state;
});

function dependsOnChildren(parent: Node | undefined): boolean {
	if (parent === undefined) return false;
	if (parent.isA("GuiObject") && parent.as<GuiObject>().AutomaticSize.Name !== "None") return true;
	return parent.className === "ScrollingFrame" || parent.findChildOfClass("UILayout") !== undefined;
}

/** Keeps what is worked out if nothing in it can depend on `node`, so that a moving pointer costs no layout. */
function changed(node: Node | undefined, parent = node?.parent): void {
	if (node === undefined) return;
	const layout = layoutOf(node.context);
	if (!layout.knows(node.instance) && !dependsOnChildren(parent)) return;
	layout.forget();
	const watches = watchesOf(node.context);
	if (!watches.list.isEmpty()) watches.check();
}

function watch(node: Node, property: string): void {
	const { list } = watchesOf(node.context);
	if (list.some((other) => other.node === node && other.property === property)) return;
	list.push({ node, property, last: node.get(property) });
}

function measured(getters: Record<string, (node: Node, layout: Layout) => unknown>): ClassDefinition {
	const derived: Record<string, DerivedProperty> = {};
	const onConnect: Record<string, (node: Node) => void> = {};
	for (const [property, get] of pairs(getters)) {
		derived[property] = { get: (node) => get(node, layoutOf(node.context)) };
		onConnect[property] = (node) => watch(node, property);
	}
	return { derived, onConnect };
}

const asVector = ({ width, height }: Extent) => new Vector2(width, height);

function rotationOf(node: Node | undefined): number {
	return node?.isA("GuiObject") ? node.get<number>("Rotation") + rotationOf(node.parent) : 0;
}

defineClass("GuiBase2d", {
	...measured({
		AbsoluteSize: (node, layout) => asVector(layout.boxOf(node.instance)),
		AbsolutePosition: (node, layout) => {
			const root = node.isA("LayerCollector") ? node : node.findAncestorOfClass("LayerCollector");
			const box = layout.boxOf(node.instance);
			if (root === undefined) return new Vector2(box.x, box.y);
			return relativeTo(root.isA("ScreenGui") ? guiArea(node.context) : layout.boxOf(root.instance), box);
		},
		AbsoluteRotation: rotationOf,
	}),
	onAnyChange: (node, property) => {
		if (AFFECTS_LAYOUT.has(property)) changed(node);
	},
	onParent: (node, oldParent) => {
		changed(node);
		changed(node, oldParent);
	},
});

for (const modifier of ["UILayout", "UIConstraint", "UIPadding", "UIScale", "UIFlexItem"]) {
	const subjectOf = (parent: Node | undefined) => (parent?.isA("UILayout") ? parent.parent : parent);
	defineClass(modifier, {
		onAnyChange: (node) => changed(subjectOf(node.parent)),
		onParent: (node, oldParent) => {
			changed(node, subjectOf(node.parent));
			changed(subjectOf(node.parent));
			changed(subjectOf(oldParent));
		},
	});
}

defineClass(
	"UIGridStyleLayout",
	measured({
		AbsoluteContentSize: (node, layout) => {
			const arrangement = layout.interiorOf(node.parent?.instance ?? node.instance).arrangement;
			return arrangement === undefined ? Vector2.zero : asVector(arrangement);
		},
	}),
);

defineClass(
	"ScrollingFrame",
	measured({
		AbsoluteCanvasSize: (node, layout) => asVector(layout.canvasExtent(node.as())),
		AbsoluteWindowSize: (node, layout) => asVector(layout.boxOf(node.instance)),
	}),
);

function textBounds(node: Node, layout: Layout): Vector2 {
	const { width, scale } = layout.interiorOf(node.instance).area;
	return asVector(textExtent(node.as(), width, scale));
}

for (const className of ["TextLabel", "TextButton", "TextBox"]) {
	defineClass(className, measured({ TextBounds: textBounds }));
	defineClass(className, {
		derived: { ContentText: { get: (node) => contentText(node.as<TextObject>()), from: ["Text"] } },
		onChange: { Font: (node, font: Enum.Font) => node.set("FontFace", Font.fromEnum(font)) },
	});
}

defineClass("ScreenGui", {
	derived: {
		IgnoreGuiInset: {
			get: (node) => node.as<ScreenGui>().ScreenInsets.Name !== "CoreUISafeInsets",
			set: (node, ignore: boolean) => {
				if (ignore === node.get("IgnoreGuiInset")) return;
				node.set(
					"ScreenInsets",
					ignore ? Enum.ScreenInsets.DeviceSafeInsets : Enum.ScreenInsets.CoreUISafeInsets,
				);
			},
			from: ["ScreenInsets"],
		},
	},
});
