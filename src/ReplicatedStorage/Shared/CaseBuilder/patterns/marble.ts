import { dot } from "../blobs";
import { drawBlob, fade, type Stop, stroke } from "../gui";
import { accent, against, isAlike, WHITE } from "../palette";
import type { Canvas, Painter } from "./canvas";

const HALF: readonly Stop[] = [
	[0, 1],
	[0.51, 1],
	[0.52, 0],
	[1, 0],
];

const TURNS = 3;
/** In steps, the distance from one ribbon to the next: a ribbon's width, and how far a swirl reaches. */
const RIBBON = 0.72;
const REACH = TURNS + RIBBON / 2;
const MARGIN = 0.03;
/** A back with this many studs to spare beside its swirls has curls in its free corners. */
const ROOMY = 0.3;

/** Half rings, each wider than the last and on the other side, join into a spiral that ends along `axis`. */
function spiral(
	{ layer, body }: Canvas,
	middle: Vector2,
	axis: Vector2,
	step: number,
	color: Color3,
	turns = TURNS,
): void {
	for (const index of $range(1, turns)) {
		const shift = axis.mul(index % 2 === 0 ? -step / 2 : step / 2);
		const diameter = (2 * index - 1 - RIBBON) * step;
		const ring = drawBlob(layer, body, dot(middle.X + shift.X, middle.Y + shift.Y, diameter, color));
		ring.BackgroundTransparency = 1;
		fade(stroke(ring, color, (RIBBON * step) / diameter), math.deg(math.atan2(shift.Y, shift.X)) + 90, HALF);
	}
}

/** The largest radius at which two swirls, in opposite corners of a box, run into each other. */
function swirlRadius({ X, Y }: Vector2): number {
	const a = 8 - ((2 * TURNS) / REACH) ** 2;
	return (2 * (X + Y) - math.sqrt(4 * (X + Y) ** 2 - a * (X * X + Y * Y))) / a;
}

/** Two ribbons of paint, stirred into a scroll from corner to corner. */
export const marbleSwirl: Painter = (canvas) => {
	const { body, base, color } = canvas;
	const pale = against(base, WHITE);
	const second = isAlike(pale, color) ? accent(base) : pale;
	const middle = new Vector2(body.width, body.height).div(2);
	const half = middle.sub(Vector2.one.mul(MARGIN));
	const radius = swirlRadius(half.mul(2));
	const step = radius / REACH;
	const axis = new Vector2(math.max(0, half.X - radius), -math.max(0, half.Y - radius)).Unit;
	const curl = radius * 0.55;
	for (const side of [1, -1]) {
		const outwards = axis.mul(side);
		const eye = middle.add(outwards.mul(TURNS * step));
		spiral(canvas, eye, outwards.mul(-1), step, color);
		spiral(canvas, eye, outwards, step, second);
		if (2 * (math.min(half.X, half.Y) - radius) < ROOMY) continue;
		spiral(
			canvas,
			middle.add(half.sub(Vector2.one.mul(curl)).mul(side)),
			outwards,
			curl / (REACH - 1),
			color,
			TURNS - 1,
		);
	}
};
