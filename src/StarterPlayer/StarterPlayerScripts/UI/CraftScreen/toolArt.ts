import { type Blob, dot, pill, slab } from "shared/CaseBuilder/blobs";
import { GOLD, SILVER, WHITE } from "shared/CaseBuilder/palette";
import type { ToolId } from "shared/Config/Bench";
import { Palette, tint } from "../theme";

export interface ToolColors {
	/** The paint that it holds. */
	readonly paint: Color3;
	readonly handle: Color3;
}

function sprinkles(color: Color3, places: readonly (readonly [number, number, number])[]): Blob[] {
	return places.map(([x, y, size]) => dot(x, y, size, color));
}

/** Each tool in pixels, back to front, with its working end at (0, 0) and its body out of the way. */
export const TOOL_ART: Readonly<Record<ToolId, (colors: ToolColors) => Blob[]>> = {
	spray: ({ paint, handle }) => [
		...sprinkles(paint, [
			[0, 0, 9],
			[9, -8, 6],
			[10, 3, 5],
		]),
		slab(28, -8, 11, 12, 3, WHITE),
		pill(30, 3, 21, 16, SILVER),
		slab(30, 25, 27, 44, 6, handle),
		slab(30, 25, 27, 20, 0, paint),
	],
	buffer: ({ handle }) => [
		slab(0, 4, 48, 30, 8, tint(Palette.guide, 0.35)),
		slab(0, -2, 48, 28, 8, WHITE),
		pill(0, -8, 34, 19, handle),
		pill(-4, -12, 10, 4, WHITE),
	],
	gloss: ({ handle }) => [
		pill(0, 40, 12, 44, handle),
		slab(0, 0, 34, 22, 5, tint(Palette.blue)),
		slab(0, 15, 36, 10, 3, SILVER),
	],
	glitter: ({ handle }) => [
		...sprinkles(GOLD, [
			[0, 0, 6],
			[-9, 7, 4],
			[7, 10, 5],
			[-2, 18, 4],
		]),
		{ ...slab(24, -28, 27, 38, 8, tint(Palette.guide, 0.3)), turn: 40 },
		{ ...slab(11, -12, 29, 11, 4, handle), turn: 40 },
		...sprinkles(Palette.pink, [
			[22, -26, 5],
			[31, -33, 4],
		]),
	],
	roller: ({ paint, handle }) => [
		slab(16, 0, 22, 5, 0, SILVER),
		pill(40, 0, 32, 13, handle),
		slab(0, 0, 22, 58, 8, paint),
		...sprinkles(WHITE, [
			[0, -17, 6],
			[0, 0, 6],
			[0, 17, 6],
		]),
	],
	hand: ({ handle }) => [pill(2, 14, 10, 28, WHITE), slab(9, 28, 26, 22, 9, WHITE), slab(9, 41, 22, 7, 3, handle)],
	cloth: ({ handle }) => [
		{ ...slab(3, 3, 42, 40, 9, handle), turn: 24 },
		{ ...slab(0, 0, 42, 40, 9, tint(handle, 0.5)), turn: 8 },
		...sprinkles(WHITE, [
			[-19, -17, 12],
			[-8, -25, 7],
			[21, 17, 9],
		]),
	],
};
