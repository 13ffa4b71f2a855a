import type { ScaledBox } from "./box";
import { aligned, contentsOf, pixels } from "./tree";
import type { Arrangement } from "./arrange";

/** One item, measured along the list and across it. */
interface Item {
	readonly object: GuiObject;
	readonly flex: UIFlexItem | undefined;
	readonly scale: number;
	readonly across: number;
	along: number;
}

function lengthOf(line: readonly Item[], gap: number): number {
	return line.reduce((sum, item) => sum + item.along + gap, -gap);
}

function breakIntoLines(items: readonly Item[], room: number, gap: number): Item[][] {
	const lines = new Array<Item[]>();
	let used = math.huge;
	for (const item of items) {
		if (lines.isEmpty() || used + gap + item.along > room + 1e-3) {
			lines.push([]);
			used = -gap;
		}
		lines[lines.size() - 1].push(item);
		used += gap + item.along;
	}
	return lines;
}

function flexWeight({ flex, along }: Item, listFills: boolean, growing: boolean): number {
	const mode = flex?.FlexMode.Name ?? "None";
	let ratio = mode === "Fill" || mode === (growing ? "Grow" : "Shrink") || (mode === "None" && listFills) ? 1 : 0;
	if (flex !== undefined && mode === "Custom") ratio = growing ? flex.GrowRatio : flex.ShrinkRatio;
	return growing ? ratio : ratio * along;
}

/** Shares spare or missing room among the flexible items, and returns what is still spare. */
function flexItems(line: readonly Item[], spare: number, listFills: boolean): number {
	const weights = line.map((item) => flexWeight(item, listFills, spare > 0));
	const total = weights.reduce((sum, weight) => sum + weight, 0);
	if (total === 0) return spare;
	line.forEach((item, index) => (item.along = math.max(0, item.along + (spare * weights[index]) / total)));
	return 0;
}

/** Where a line's first item starts, and what is added to each gap. */
function spread(flex: string, alignment: string, spare: number, count: number): [number, number] {
	if (spare > 0 && flex === "SpaceBetween" && count > 1) return [0, spare / (count - 1)];
	if (spare > 0 && flex === "SpaceAround") return [spare / count / 2, spare / count];
	if (spare > 0 && flex === "SpaceEvenly") return [spare / (count + 1), spare / (count + 1)];
	return [aligned(alignment, spare), 0];
}

function axesOf(list: UIListLayout, area: ScaledBox, horizontal: boolean) {
	const x = { room: area.width, flex: list.HorizontalFlex.Name, alignment: list.HorizontalAlignment.Name };
	const y = { room: area.height, flex: list.VerticalFlex.Name, alignment: list.VerticalAlignment.Name };
	return horizontal ? { main: x, cross: y } : { main: y, cross: x };
}

export function arrangeList(
	list: UIListLayout,
	objects: readonly GuiObject[],
	area: ScaledBox,
	measure: (object: GuiObject, area: ScaledBox) => ScaledBox,
): Arrangement {
	const horizontal = list.FillDirection.Name === "Horizontal";
	const { main, cross } = axesOf(list, area, horizontal);
	const gap = pixels(list.Padding, main.room, area.scale);
	const lineGap = pixels(list.Padding, cross.room, area.scale);
	const items = objects.map((object): Item => {
		const { width, height, scale } = measure(object, area);
		const flex = contentsOf(object).flex;
		return { object, flex, scale, along: horizontal ? width : height, across: horizontal ? height : width };
	});

	const lines = breakIntoLines(items, list.Wraps ? main.room : math.huge, gap);
	const depths = lines.map((line) => line.reduce((most, item) => math.max(most, item.across), 0));
	const length = lines.reduce((most, line) => math.max(most, lengthOf(line, gap)), 0);
	const depth = math.max(
		0,
		depths.reduce((sum, each) => sum + each + lineGap, -lineGap),
	);

	const boxes = new Map<GuiObject, ScaledBox>();
	let lineStart = list.Wraps ? aligned(cross.alignment, cross.room - depth) : 0;
	lines.forEach((line, index) => {
		const lineDepth = list.Wraps ? depths[index] : cross.room;
		const spare = flexItems(line, main.room - lengthOf(line, gap), main.flex === "Fill");
		const [first, extraGap] = spread(main.flex, main.alignment, spare, line.size());
		let start = first;
		for (const { object, flex, scale, along, across } of line) {
			let alignment: string = flex?.ItemLineAlignment.Name ?? "Automatic";
			if (alignment === "Automatic") alignment = list.ItemLineAlignment.Name;
			if (alignment === "Automatic") alignment = cross.flex === "Fill" ? "Stretch" : cross.alignment;
			const thickness = alignment === "Stretch" ? lineDepth : across;
			const side = lineStart + aligned(alignment, lineDepth - thickness);
			boxes.set(
				object,
				horizontal
					? { x: area.x + start, y: area.y + side, width: along, height: thickness, scale }
					: { x: area.x + side, y: area.y + start, width: thickness, height: along, scale },
			);
			start += along + gap + extraGap;
		}
		lineStart += lineDepth + lineGap;
	});
	return { boxes, width: horizontal ? length : depth, height: horizontal ? depth : length };
}
