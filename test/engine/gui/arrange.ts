import type { Extent, ScaledBox } from "./box";
import { constrained } from "./constraints";
import { arrangeGrid } from "./grid";
import { arrangeList } from "./list";
import { isText, textExtent } from "./text";
import { type Contents, contentsOf, itemsOf, padded, pixels, rightWayOut } from "./tree";

/** Where a layout put its items, and how much room they take. */
export interface Arrangement extends Extent {
	readonly boxes: ReadonlyMap<GuiObject, ScaledBox>;
}

/** What the parent's list or grid does with its visible children. Nothing, if it has neither. */
export function arrange({ list, grid, objects }: Contents, area: ScaledBox): Arrangement | undefined {
	if (list !== undefined) return arrangeList(list, itemsOf(list, objects), area, measure);
	if (grid !== undefined) return arrangeGrid(grid, itemsOf(grid, objects), area);
	return undefined;
}

/** The box of an object that no layout arranges. */
export function place(object: GuiObject, area: ScaledBox): ScaledBox {
	const { width, height, scale } = measure(object, area);
	const { Position: position, AnchorPoint: anchor } = object;
	return {
		x: area.x + pixels(position.X, area.width, area.scale) - anchor.X * width,
		y: area.y + pixels(position.Y, area.height, area.scale) - anchor.Y * height,
		width,
		height,
		scale,
	};
}

function childrenExtent(contents: Contents, area: ScaledBox): Extent {
	const arrangement = arrange(contents, area);
	if (arrangement !== undefined) return arrangement;

	let [width, height] = [0, 0];
	for (const child of contents.objects) {
		if (!child.Visible) continue;
		const box = place(child, area);
		// A child sized by its parent cannot also size it.
		if (child.Size.X.Scale === 0) width = math.max(width, box.x + box.width - area.x);
		if (child.Size.Y.Scale === 0) height = math.max(height, box.y + box.height - area.y);
	}
	return { width, height };
}

/** `box`, grown along the automatic axes until it holds the object's text, children and padding. */
export function grownToFit(object: GuiObject, box: ScaledBox, axes: Enum.AutomaticSize["Name"]): Extent {
	if (axes === "None") return box;

	const contents = contentsOf(object);
	const inner = padded(box, contents.padding);
	const area = rightWayOut(inner);
	let { width, height } = childrenExtent(contents, area);
	if (isText(object)) {
		const widest = (contents.sizeLimit?.MaxSize.X ?? math.huge) * box.scale - (box.width - inner.width);
		const text = textExtent(object, axes === "Y" ? area.width : widest, box.scale);
		[width, height] = [math.max(width, text.width), math.max(height, text.height)];
	}
	return {
		width: box.width + (axes === "Y" ? 0 : math.max(0, width - inner.width)),
		height: box.height + (axes === "X" ? 0 : math.max(0, height - inner.height)),
	};
}

function measure(object: GuiObject, area: ScaledBox): ScaledBox {
	const size = object.Size;
	const relativeTo = object.SizeConstraint.Name;
	const width = pixels(size.X, relativeTo === "RelativeYY" ? area.height : area.width, area.scale);
	const height = pixels(size.Y, relativeTo === "RelativeXX" ? area.width : area.height, area.scale);
	const wanted = grownToFit(object, { x: 0, y: 0, width, height, scale: area.scale }, object.AutomaticSize.Name);
	return constrained(wanted, contentsOf(object), area);
}
