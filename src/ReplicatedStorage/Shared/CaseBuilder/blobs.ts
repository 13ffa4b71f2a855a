import type { CaseBody } from "shared/Config/Devices";

/**
 * A rounded rectangle: all that a case is made of, as parts or as frames.
 * It is measured in studs from the top left of the case's back, with y running down.
 */
export interface Blob {
	/** The middle. */
	readonly x: number;
	readonly y: number;
	readonly width: number;
	readonly height: number;
	readonly corner: number;
	readonly color: Color3;
	/** Degrees clockwise. */
	readonly turn?: number;
	/** Its thickness in the world, as a share of the body's. Where two colours overlap, the thicker shows. */
	readonly depth?: number;
}

export function slab(x: number, y: number, width: number, height: number, corner: number, color: Color3): Blob {
	return { x, y, width, height, corner, color };
}

export function pill(x: number, y: number, width: number, height: number, color: Color3): Blob {
	return slab(x, y, width, height, math.min(width, height) / 2, color);
}

export function dot(x: number, y: number, diameter: number, color: Color3): Blob {
	return pill(x, y, diameter, diameter, color);
}

/** The body's own shape, grown by `margin` all round. */
export function bodyBlob({ width, height, corner }: CaseBody, color: Color3, margin = 0): Blob {
	return slab(width / 2, height / 2, width + 2 * margin, height + 2 * margin, corner + margin, color);
}

/** The blob, and its twin on the other side of the body. */
export function pair(body: CaseBody, blob: Blob): Blob[] {
	return [blob, { ...blob, x: body.width - blob.x, turn: -(blob.turn ?? 0) }];
}

export function boundsOf(blobs: readonly Blob[]): Rect {
	let [left, top, right, bottom] = [math.huge, math.huge, -math.huge, -math.huge];
	for (const { x, y, width, height, corner, turn = 0 } of blobs) {
		const [cos, sin] = [math.abs(math.cos(math.rad(turn))), math.abs(math.sin(math.rad(turn)))];
		const [coreX, coreY] = [width / 2 - corner, height / 2 - corner];
		const [reachX, reachY] = [coreX * cos + coreY * sin + corner, coreX * sin + coreY * cos + corner];
		left = math.min(left, x - reachX);
		right = math.max(right, x + reachX);
		top = math.min(top, y - reachY);
		bottom = math.max(bottom, y + reachY);
	}
	return new Rect(left, top, right, bottom);
}
