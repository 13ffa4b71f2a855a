import { slab } from "../blobs";
import { drawBlob, fade, film, type Stop } from "../gui";
import { against, WHITE } from "../palette";
import type { Painter } from "./canvas";

/** A gradient holds 20 stops, and a hard edge takes two. */
const MAX_BANDS = 9;
const EDGE = 0.002;

/** Equal bands, solid and clear by turns. */
function bands(count: number, startsSolid: boolean): Stop[] {
	const stops: Stop[] = [];
	for (const index of $range(0, count - 1)) {
		const opacity = (index % 2 === 0) === startsSolid ? 1 : 0;
		stops.push([index / count, opacity], [index === count - 1 ? 1 : (index + 1) / count - EDGE, opacity]);
	}
	return stops;
}

export const stripes: Painter = ({ layer, body, color }) => {
	film(layer, body, color, 60, bands(MAX_BANDS, true));
};

/** Columns over the whole back, with every second row painted over the other way round. */
export const checkerboard: Painter = ({ layer, body, base, color }) => {
	const rows =
		2 * math.floor(math.min(body.height / (body.corner * 0.7), body.height / 0.3, MAX_BANDS) / 2 - 0.5) + 1;
	const side = body.height / rows;
	const columns = math.min(math.round(body.width / side), MAX_BANDS + 1);
	film(layer, body, color, 0, bands(columns, true));
	const colors = bands(columns, false).map(
		([at, opacity]) => new ColorSequenceKeypoint(at, base.Lerp(color, opacity)),
	);
	for (const row of $range(1, rows - 1, 2)) {
		const strip = drawBlob(layer, body, slab(body.width / 2, (row + 0.5) * side, body.width, side, 0, WHITE), 2);
		fade(strip, 0, bands(1, true)).Color = new ColorSequence(colors);
	}
};

/** Evenly spaced lines that are brightest in the middle, `width` of the gap across. */
function lines(count: number, width: number, opacity: number): Stop[] {
	const stops: Stop[] = [[0, 0]];
	for (const index of $range(0.5, count)) {
		stops.push([(index - width / 2) / count, 0], [index / count, opacity], [(index + width / 2) / count, 0]);
	}
	stops.push([1, 0]);
	return stops;
}

const MAX_LINES = 6;
/** White and grey have no hue of their own to glow in. */
const [HUELESS, CYAN] = [0.1, 0.5];

export const neonGrid: Painter = ({ layer, body, base, color }) => {
	const [hue, saturation] = color.ToHSV();
	const glow = against(base, Color3.fromHSV(saturation < HUELESS ? CYAN : hue, 1, 1));
	const gap = math.max(body.width, body.height) / MAX_LINES;
	for (const [tint, width, opacity] of [[glow, 0.38, 1] as const, [WHITE, 0.11, 1] as const]) {
		film(layer, body, tint, 0, lines(math.round(body.width / gap), width, opacity));
		film(layer, body, tint, 90, lines(math.round(body.height / gap), width, opacity));
	}
};
