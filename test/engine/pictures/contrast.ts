import { type Box, centreOf, contains, type Pixel } from "../gui/box";
import { boxOf, type Drawn, drawnOn, showingBoxOf } from "../gui/drawn";
import type { TextObject } from "../gui/text";

/** Where the world shows through, it could be any colour. */
const WORLD_EXTREMES = [new Color3(0, 0, 0), new Color3(1, 1, 1)];

function luminance({ R: red, G: green, B: blue }: Color3): number {
	const linear = (channel: number) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
	return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** WCAG's contrast ratio, from 1 to 21. */
function ratio(a: Color3, b: Color3): number {
	const [first, second] = [luminance(a) + 0.05, luminance(b) + 0.05];
	return math.max(first / second, second / first);
}

function valueAt<T>(points: ReadonlyArray<{ Time: number; Value: T }>, time: number): [T, T, number] {
	const index = math.max(
		1,
		points.findIndex((point) => point.Time >= time),
	);
	const [before, after] = [points[index - 1], points[index]];
	return [before.Value, after.Value, (time - before.Time) / math.max(1e-6, after.Time - before.Time)];
}

/** An object's background at one pixel, and how opaque it is there. */
function backgroundAt(object: GuiObject, box: Box, pixel: Pixel): [Color3, number] {
	const { BackgroundColor3: base, BackgroundTransparency: transparency } = object;
	const gradient = object.FindFirstChildOfClass("UIGradient");
	if (!gradient?.Enabled) return [base, 1 - transparency];

	const centre = centreOf(box);
	const angle = math.rad(gradient.Rotation);
	const across = ((pixel.x - centre.x) / box.width - gradient.Offset.X) * math.cos(angle);
	const down = ((pixel.y - centre.y) / box.height - gradient.Offset.Y) * math.sin(angle);
	const time = math.clamp(0.5 + across + down, 0, 1);
	const [from, to, alpha] = valueAt(gradient.Color.Keypoints, time);
	const [clearFrom, clearTo, clearAlpha] = valueAt(gradient.Transparency.Keypoints, time);
	const tint = from.Lerp(to, alpha);
	const clear = clearFrom + (clearTo - clearFrom) * clearAlpha;
	return [new Color3(base.R * tint.R, base.G * tint.G, base.B * tint.B), (1 - transparency) * (1 - clear)];
}

/** The lowest contrast that a text can have at `pixel`, against its outline or against what is painted behind it. */
export function contrastOf(text: Drawn, pixel: Pixel): number {
	const { TextColor3: ink, TextTransparency: fade } = text.object as TextObject;
	let grounds = WORLD_EXTREMES;
	for (const drawn of drawnOn(text.node.context)) {
		if (drawn.object.BackgroundTransparency < 1 && contains(showingBoxOf(drawn), pixel)) {
			const [colour, opacity] = backgroundAt(drawn.object, boxOf(drawn), pixel);
			grounds = grounds.map((ground) => ground.Lerp(colour, opacity));
		}
		if (drawn === text) break;
	}

	const [darkest, lightest] = grounds.map(luminance);
	const couldMatch = luminance(ink) > darkest && luminance(ink) < lightest;
	const plain = couldMatch ? 1 : math.min(...grounds.map((ground) => ratio(ink.Lerp(ground, fade), ground)));
	const stroke = text.object.FindFirstChildOfClass("UIStroke");
	const isOutlined = stroke?.Enabled && stroke.ApplyStrokeMode.Name === "Contextual" && stroke.Transparency < 0.5;
	return isOutlined ? math.max(plain, ratio(ink, stroke.Color)) : plain;
}
