import type { Context } from "../core/Context";
import { type Box, centreOf } from "../gui/box";
import { findDrawn, showingBoxOf } from "../gui/drawn";
import { selectedOn } from "../gui/GuiService";
import { deviceOf, viewportArea } from "../gui/screen";
import { touchControlAt } from "../input/controls";
import type { Node } from "../instances/Node";

const TOP_BAR_BUTTON = 44;
const SELECTION_BLUE = Color3.fromRGB(0, 162, 255);

/** Plain stand-ins for what Roblox draws over the game: its menu buttons, touch controls and selection box. */
export function buildOverlay(context: Context): Node {
	const gui = context.create("ScreenGui", {
		Name: "Roblox",
		DisplayOrder: 1e6,
		ScreenInsets: Enum.ScreenInsets.None,
	});
	const add = ({ x, y, width, height }: Box, transparency: number, radius: UDim) => {
		const place = { Position: UDim2.fromOffset(x, y), Size: UDim2.fromOffset(width, height) };
		const paint = {
			BackgroundColor3: new Color3(0, 0, 0),
			BackgroundTransparency: transparency,
			BorderSizePixel: 0,
		};
		const frame = context.create("Frame", { ...place, ...paint }, gui);
		context.create("UICorner", undefined, frame).set("CornerRadius", radius);
		return frame;
	};
	const round = new UDim(0.5, 0);

	const left = viewportArea(context).x;
	add({ x: left + 16, y: 12, width: TOP_BAR_BUTTON, height: TOP_BAR_BUTTON }, 0.4, round);
	add({ x: left + 68, y: 12, width: 2 * TOP_BAR_BUTTON, height: TOP_BAR_BUTTON }, 0.4, round);

	const jump = deviceOf(context).touchControls?.jumpButton;
	if (jump !== undefined && touchControlAt(context, centreOf(jump)) !== undefined) {
		add(jump, 0.75, round);
		add({ ...jump, x: deviceOf(context).width - jump.x - jump.width }, 0.75, round);
	}

	const selected = findDrawn(context, selectedOn(context)?.instance);
	if (selected !== undefined) {
		context.create(
			"UIStroke",
			{ Color: SELECTION_BLUE, Thickness: 4 },
			add(showingBoxOf(selected), 1, new UDim(0, 8)),
		);
	}
	return gui;
}
