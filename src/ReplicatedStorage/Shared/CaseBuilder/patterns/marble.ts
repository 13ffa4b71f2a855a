import { dot } from "../blobs";
import { drawBlob, fade, film, type Stop, stroke } from "../gui";
import { WHITE } from "../palette";
import type { Canvas, Painter } from "./canvas";

/** Each vein is sharp on one side and bleeds away on the other, as in stone. */
function veins(...middles: number[]): Stop[] {
	const stops: Stop[] = [[0, 0]];
	for (const at of middles) stops.push([at - 0.13, 0], [at - 0.025, 0.45], [at, 0.8], [at + 0.008, 0]);
	stops.push([1, 0]);
	return stops;
}

const HALF: readonly Stop[] = [
	[0, 1],
	[0.5, 1],
	[0.51, 0],
	[1, 0],
];

/** Half rings, each wider than the last and on the other side, join into a spiral. */
function swirl({ layer, body, color }: Canvas, x: number, y: number, radius: number, turns: number): void {
	const step = radius / turns;
	for (const index of $range(1, turns)) {
		const isUpper = index % 2 === 0;
		const diameter = 2 * step * index - step * 0.8;
		const ring = drawBlob(layer, body, dot(x + (isUpper ? step : -step) / 2, y, diameter, color), 2);
		ring.BackgroundTransparency = 1;
		fade(stroke(ring, color, (step * 0.8) / diameter), isUpper ? 90 : 270, HALF);
	}
}

export const marbleSwirl: Painter = (canvas) => {
	const { layer, body, color } = canvas;
	film(layer, body, color, 58, veins(0.14, 0.33, 0.62, 0.9));
	film(layer, body, color.Lerp(WHITE, 0.75), 246, veins(0.2, 0.52, 0.76));
	swirl(canvas, body.width / 2, body.height * 0.6, math.min(body.width, body.height * 0.8) * 0.38, 5);
};
