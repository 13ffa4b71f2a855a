import {
	ball,
	box,
	disc,
	egg,
	type Finish,
	mirrored,
	moved,
	type Piece,
	type Pieces,
	placed,
	scaled,
	times,
	type Triple,
} from "./kit";
import { Hue } from "./palette";

/** An upright slab with round corners. */
export function plaque([width, height, depth]: Triple, radius: number, at: Triple, hex: string): Piece[] {
	const [x, y] = [width / 2 - radius, height / 2 - radius];
	return moved(at, [
		box([width, 2 * y, depth], [0, 0, 0], hex),
		box([2 * x, height, depth], [0, 0, 0], hex),
		mirrored([y, -y].map((cornerY) => disc(2 * radius, depth, [x, cornerY, 0], hex))),
	]);
}

/** An upright slab with round ends. */
export function capsule([width, height, depth]: Triple, at: Triple, hex: string): Piece[] {
	const straight = width - height;
	return moved(at, [
		box([straight, height, depth], [0, 0, 0], hex),
		mirrored(disc(height, depth, [straight / 2, 0, 0], hex)),
	]);
}

export function heart(width: number, depth: number, at: Triple, hex: string, finish?: Finish): Piece[] {
	const side = width * 0.586;
	const lobe = side * 0.354;
	return moved(at, [
		box([side, side, depth], [0, 0, 0], hex, { ...finish, turn: [0, 0, 45] }),
		mirrored(disc(side, depth, [lobe, lobe, 0], hex, finish)),
	]);
}

/** A four-pointed twinkle. */
export function sparkle(size: number, at: Triple, hex: string, finish?: Finish): Pieces {
	const thin = size * 0.3;
	return [egg([size, thin, thin], at, hex, finish), egg([thin, size, thin], at, hex, finish)];
}

/** It looks to the front, tipped up to the sun. Its petals come in opposite pairs. */
export function blossom(size: number, pairCount: number, at: Triple, hex: string): Piece[] {
	const petals = times(pairCount, (index) =>
		egg([size, (size * 0.95) / pairCount, size * 0.16], [0, 0, 0], hex, {
			turn: [0, 0, 30 + (180 * index) / pairCount],
		}),
	);
	const tilt = new CFrame(...at).mul(CFrame.Angles(math.rad(30), 0, 0));
	return placed(tilt, [petals, egg([size * 0.34, size * 0.34, size * 0.3], [0, 0, 0], "FFA41F")]);
}

export function eyes(apart: number, size: number, at: Triple): Piece[] {
	return moved(at, mirrored(egg([size, size * 1.3, size * 0.6], [apart / 2, 0, 0], Hue.ink)));
}

export function cheeks(apart: number, size: number, at: Triple): Piece[] {
	return moved(at, mirrored(egg([size, size * 0.6, size * 0.4], [apart / 2, 0, 0], Hue.berry)));
}

export function bunnyEars(apart: number, height: number, at: Triple, hex: string): Piece[] {
	const turn: Finish = { turn: [0, 0, -10] };
	return moved(
		at,
		mirrored(
			egg([height * 0.38, height, height * 0.2], [apart / 2, height * 0.38, 0], hex, turn),
			egg(
				[height * 0.2, height * 0.66, height * 0.14],
				[apart / 2, height * 0.42, -height * 0.06],
				Hue.cream,
				turn,
			),
		),
	);
}

/** The town's mascot: a phone case with a face, standing on its origin. */
export function mascot(height: number, hex: string): Piece[] {
	return scaled(height / 8, [
		plaque([4.6, 8, 1], 1, [0, 4, 0], hex),
		box([1.1, 2, 1.3], [1.3, 6.5, 0], Hue.white),
		[6, 7].map((y) => disc(0.7, 1.5, [1.3, y, 0], Hue.navy)),
		eyes(1.9, 0.55, [0, 3.9, -0.5]),
		cheeks(3.1, 0.8, [0, 3.1, -0.5]),
		ball(0.45, [0, 3.3, -0.45], Hue.white),
	]);
}
