import type { Context } from "../core/Context";
import { frameOf } from "../space/frameOf";
import { cameraOf, pixelsPerStud, project } from "../space/projection";
import type { Box } from "./box";
import { insetArea } from "./devices";
import { deviceOf } from "./screen";

const NO_CANVAS: Box = { x: 0, y: 0, width: 0, height: 0 };

function surfaceCanvas(gui: SurfaceGui): Box {
	const part = gui.Adornee ?? gui.Parent;
	if (gui.SizingMode.Name === "FixedSize" || !part?.IsA("BasePart")) {
		return { x: 0, y: 0, width: gui.CanvasSize.X, height: gui.CanvasSize.Y };
	}
	const { X: x, Y: y, Z: z } = part.Size.mul(gui.PixelsPerStud);
	const face = gui.Face.Name;
	if (face === "Top" || face === "Bottom") return { x: 0, y: 0, width: z, height: x };
	return { x: 0, y: 0, width: face === "Left" || face === "Right" ? z : x, height: y };
}

/** Where a BillboardGui is on the screen. It has no size when it is behind the camera or too far off. */
function billboardCanvas(context: Context, gui: BillboardGui): Box {
	const anchor = frameOf(gui.Adornee ?? gui.Parent);
	if (anchor === undefined) return NO_CANVAS;

	const lift = cameraOf(context).CFrame.VectorToWorldSpace(gui.StudsOffset);
	const { x, y, depth } = project(context, anchor.PointToWorldSpace(gui.StudsOffsetWorldSpace).add(lift));
	if (depth <= 0 || depth > gui.MaxDistance) return NO_CANVAS;

	const stud = pixelsPerStud(context, depth);
	const width = gui.Size.X.Scale * stud + gui.Size.X.Offset;
	const height = gui.Size.Y.Scale * stud + gui.Size.Y.Offset;
	return { x: x + (gui.SizeOffset.X - 0.5) * width, y: y - (gui.SizeOffset.Y + 0.5) * height, width, height };
}

/** The box that a ScreenGui, BillboardGui or SurfaceGui lays its children out in. */
export function canvasOf(context: Context, collector: LayerCollector): Box {
	if (collector.IsA("ScreenGui")) return insetArea(deviceOf(context), collector.ScreenInsets.Name);
	if (collector.IsA("BillboardGui")) return billboardCanvas(context, collector);
	return collector.IsA("SurfaceGui") ? surfaceCanvas(collector) : NO_CANVAS;
}
