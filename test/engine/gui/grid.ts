import type { Arrangement } from "./arrange";
import type { Extent, ScaledBox } from "./box";
import { constrained, fitRatio } from "./constraints";
import { aligned, contentsOf, pixels } from "./tree";

function extentOf(size: UDim2, area: ScaledBox): Extent {
	return { width: pixels(size.X, area.width, area.scale), height: pixels(size.Y, area.height, area.scale) };
}

function cellsThatFit(room: number, cell: number, gap: number): number {
	return cell + gap > 0 ? math.max(1, math.floor((room + gap + 1e-3) / (cell + gap))) : 1;
}

export function arrangeGrid(grid: UIGridLayout, objects: readonly GuiObject[], area: ScaledBox): Arrangement {
	const boxes = new Map<GuiObject, ScaledBox>();
	if (objects.isEmpty()) return { boxes, width: 0, height: 0 };

	const ratio = contentsOf(grid).aspect?.AspectRatio;
	const wanted = extentOf(grid.CellSize, area);
	const cell = ratio === undefined ? wanted : fitRatio(wanted, ratio);
	const gap = extentOf(grid.CellPadding, area);
	const horizontal = grid.FillDirection.Name === "Horizontal";
	const perLine = math.min(
		horizontal
			? cellsThatFit(area.width, cell.width, gap.width)
			: cellsThatFit(area.height, cell.height, gap.height),
		grid.FillDirectionMaxCells > 0 ? grid.FillDirectionMaxCells : math.huge,
		objects.size(),
	);
	const lines = math.ceil(objects.size() / perLine);
	const [columns, rows] = horizontal ? [perLine, lines] : [lines, perLine];
	const width = columns * (cell.width + gap.width) - gap.width;
	const height = rows * (cell.height + gap.height) - gap.height;
	const left = area.x + aligned(grid.HorizontalAlignment.Name, area.width - width);
	const top = area.y + aligned(grid.VerticalAlignment.Name, area.height - height);
	const corner = grid.StartCorner.Name;

	objects.forEach((object, index) => {
		const [place, line] = [index % perLine, math.floor(index / perLine)];
		let [column, row] = horizontal ? [place, line] : [line, place];
		if (corner === "TopRight" || corner === "BottomRight") column = columns - 1 - column;
		if (corner === "BottomLeft" || corner === "BottomRight") row = rows - 1 - row;
		const box = constrained(cell, contentsOf(object), area);
		boxes.set(object, {
			...box,
			x: left + column * (cell.width + gap.width) + (cell.width - box.width) / 2,
			y: top + row * (cell.height + gap.height) + (cell.height - box.height) / 2,
		});
	});
	return { boxes, width, height };
}
