import type { ToolId } from "shared/Config/Bench";
import type { CaseBody } from "shared/Config/Devices";

/** A place on the case, from (0, 0) at its top left to (1, 1). A pointer can be outside it. */
export interface Point {
	readonly u: number;
	readonly v: number;
}

/** There and back along each lane in turn, stopping `margin` short of the ends. */
function zigzag(isVertical: boolean, lanes: readonly number[], margin: number): Point[] {
	const path: Point[] = [];
	lanes.forEach((lane, index) => {
		const ends = index % 2 === 0 ? [margin, 1 - margin] : [1 - margin, margin];
		for (const along of ends) path.push(isVertical ? { u: lane, v: along } : { u: along, v: lane });
	});
	return path;
}

const STROKES: Readonly<Record<ToolId, (isUpright: boolean) => Point[]>> = {
	spray: (isUpright) => zigzag(isUpright, [0.125, 0.375, 0.625, 0.875], 0.06),
	buffer: (isUpright) => zigzag(isUpright, [0.19, 0.19, 0.56, 0.56, 0.81, 0.81, 0.81, 0.56, 0.19], 0.1),
	gloss: () => zigzag(true, [0.3, 0.5, 0.7], 0.16),
	glitter: () => zigzag(false, [0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.65], 0.3),
	roller: () => zigzag(false, [0.17, 0.5, 0.83], 0.1),
	hand: () => zigzag(true, [0.5], 0.42),
	cloth: (isUpright) => zigzag(isUpright, [0.32, 0.32, 0.68, 0.68], 0.12),
};

/** One drag that shows how a tool is used. Repeating it finishes the tool's job. */
export function strokeOf(tool: ToolId, body: CaseBody): Point[] {
	return STROKES[tool](body.height >= body.width);
}

export function lerpPoint(from: Point, to: Point, share: number): Point {
	return { u: from.u + (to.u - from.u) * share, v: from.v + (to.v - from.v) * share };
}

export function distanceBetween(from: Point, to: Point): number {
	return math.sqrt((to.u - from.u) ** 2 + (to.v - from.v) ** 2);
}
