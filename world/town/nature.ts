import { ball, box, drum, egg, mirrored, type Pieces, scaled } from "../kit";
import { blossom } from "../motifs";
import { GLOW, Hue, MATTE, SOLID } from "../palette";

export const Leaves = { green: Hue.leaf, lime: "A5E36B", blossom: "FFB3D6", lilac: "D8B4F8" } as const;

export function tree(leaves: string, size = 1): Pieces {
	return scaled(size, [
		drum(1.5, 8, [0, 4, 0], Hue.bark, SOLID),
		ball(9, [0, 11, 0], leaves, MATTE),
		ball(6, [3.3, 9.2, -1.2], leaves, MATTE),
		ball(5.6, [-3.3, 9.6, 0.8], leaves, MATTE),
	]);
}

/** For the distance, where one ball is enough. */
export function farTree(leaves: string, size: number): Pieces {
	return scaled(size, [drum(1.6, 7, [0, 3.5, 0], Hue.bark, SOLID), egg([10, 11.5, 10], [0, 11, 0], leaves, MATTE)]);
}

export function flowerBush(petals: string): Pieces {
	return [
		egg([4.4, 3.2, 3.4], [0, 0.8, 0], Hue.leaf),
		blossom(1.9, 2, [-0.85, 2.15, -1.35], petals),
		blossom(1.6, 2, [0.95, 1.75, -1.65], Hue.white),
	];
}

export function parkBench(hex: string): Pieces {
	return [
		box([6, 0.4, 2], [0, 1.5, 0], hex, SOLID),
		box([6, 1.5, 0.35], [0, 2.6, 1], hex, { turn: [10, 0, 0] }),
		mirrored(box([0.5, 2.1, 2.2], [2.6, 1.05, 0.05], Hue.white)),
	];
}

export function lamp(): Pieces {
	return [
		drum(1.4, 1.2, [0, 0.6, 0], Hue.lavender),
		drum(0.5, 9, [0, 5, 0], Hue.lavender, SOLID),
		ball(2, [0, 10.2, 0], "FFF3C4", GLOW),
		egg([2.8, 1.1, 2.8], [0, 11, 0], Hue.lavender),
	];
}

export function toadstool(hex: string): Pieces {
	return [
		drum(0.9, 1.4, [0, 0.7, 0], Hue.cream),
		egg([2.4, 1.3, 2.4], [0, 1.6, 0], hex),
		egg([0.7, 0.3, 0.7], [0.3, 2.15, -0.3], Hue.white),
	];
}

export function daisy(hex: string): Pieces {
	return [egg([0.4, 3.4, 0.4], [0, 1.2, 0.1], Hue.leaf), blossom(2.4, 3, [0, 2.8, -0.05], hex)];
}
