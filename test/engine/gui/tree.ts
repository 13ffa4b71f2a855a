import type { ScaledBox } from "./box";

/** The GuiObjects and modifiers directly under one object. */
export interface Contents {
	readonly objects: readonly GuiObject[];
	readonly list?: UIListLayout;
	readonly grid?: UIGridLayout;
	readonly padding?: UIPadding;
	readonly scale?: UIScale;
	readonly sizeLimit?: UISizeConstraint;
	readonly aspect?: UIAspectRatioConstraint;
	readonly flex?: UIFlexItem;
}

const MODIFIERS = new Map<string, keyof Contents>([
	["UIListLayout", "list"],
	["UIGridLayout", "grid"],
	["UIPadding", "padding"],
	["UIScale", "scale"],
	["UISizeConstraint", "sizeLimit"],
	["UIAspectRatioConstraint", "aspect"],
	["UIFlexItem", "flex"],
]);

export function contentsOf(parent: Instance): Contents {
	const objects = new Array<GuiObject>();
	const contents: Record<string, unknown> = { objects };
	for (const child of parent.GetChildren()) {
		const slot = MODIFIERS.get(child.ClassName);
		if (slot !== undefined) contents[slot] ??= child;
		else if (child.IsA("GuiObject")) objects.push(child);
		else if (child.IsA("UILayout")) error(`${child.ClassName} is not modelled`);
	}
	return contents as unknown as Contents;
}

/** A copy of `items`, lowest key first, with equal keys left in their order. */
export function sortedBy<T extends defined>(items: readonly T[], keyOf: (item: T) => number | string): T[] {
	return items
		.map((item, index) => ({ item, index, key: keyOf(item) as number }))
		.sort((a, b) => (a.key === b.key ? a.index < b.index : a.key < b.key))
		.map(({ item }) => item);
}

/** The objects that a layout arranges, in its order. */
export function itemsOf(layout: UIGridStyleLayout, objects: readonly GuiObject[]): GuiObject[] {
	const byName = layout.SortOrder.Name === "Name";
	return sortedBy(
		objects.filter((object) => object.Visible),
		(object) => (byName ? object.Name : object.LayoutOrder),
	);
}

export function pixels(length: UDim, whole: number, scale: number): number {
	return length.Scale * whole + length.Offset * scale;
}

/** The box less its padding. It may be inside out, so that the padding's own size can be read back from it. */
export function padded(box: ScaledBox, padding: UIPadding | undefined): ScaledBox {
	if (padding === undefined) return box;
	const left = pixels(padding.PaddingLeft, box.width, box.scale);
	const top = pixels(padding.PaddingTop, box.height, box.scale);
	return {
		x: box.x + left,
		y: box.y + top,
		width: box.width - left - pixels(padding.PaddingRight, box.width, box.scale),
		height: box.height - top - pixels(padding.PaddingBottom, box.height, box.scale),
		scale: box.scale,
	};
}

export function rightWayOut(box: ScaledBox): ScaledBox {
	return { ...box, width: math.max(0, box.width), height: math.max(0, box.height) };
}

/** How far in something starts when it is aligned in a space with `spare` pixels left over. */
export function aligned(alignment: string, spare: number): number {
	if (alignment === "Center") return spare / 2;
	return alignment === "Right" || alignment === "Bottom" || alignment === "End" ? spare : 0;
}
