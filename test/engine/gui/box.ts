/** A place on the screen, in pixels from its top left corner, notch and top bar included. */
export interface Pixel {
	readonly x: number;
	readonly y: number;
}

export interface Extent {
	readonly width: number;
	readonly height: number;
}

export interface Box extends Pixel, Extent {}

/** A box, with the product of the UIScales that apply to pixel offsets inside it. */
export interface ScaledBox extends Box {
	readonly scale: number;
}

export function centreOf(box: Box): Pixel {
	return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function contains(box: Box, { x, y }: Pixel): boolean {
	return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

export function intersect(a: Box, b: Box): Box {
	const x = math.max(a.x, b.x);
	const y = math.max(a.y, b.y);
	return {
		x,
		y,
		width: math.max(0, math.min(a.x + a.width, b.x + b.width) - x),
		height: math.max(0, math.min(a.y + a.height, b.y + b.height) - y),
	};
}

export function isEmpty(box: Extent): boolean {
	return box.width <= 0 || box.height <= 0;
}

export function between(from: Pixel, to: Pixel, alpha: number): Pixel {
	return { x: from.x + (to.x - from.x) * alpha, y: from.y + (to.y - from.y) * alpha };
}

export function distance(a: Pixel, b: Pixel): number {
	return math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}
