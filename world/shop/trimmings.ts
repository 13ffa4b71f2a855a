import { type Room, shopRoom } from "shared/Config/Layout";
import { box, disc, egg, moved, type Pieces, scaled, times } from "../kit";
import { bunnyEars, heart, mascot, plaque, sparkle } from "../motifs";
import { candy, Hue } from "../palette";
import { span, WALL } from "./building";

const DADO = 3;
/** How far the panelling stands out from both faces of a wall. */
const PROUD = 0.06;

function panelling(room: Room): Pieces {
	const { width, middle } = span(room);
	const band = (height: number, y: number, proud: number, hex: string) => [
		box([width + 2 * proud, height, WALL + 2 * proud], [middle, y, room.depth + WALL / 2], hex),
		[room.minX - WALL / 2, room.maxX + WALL / 2].map((x) =>
			box([WALL + 2 * proud, height, room.depth], [x, y, room.depth / 2], hex),
		),
	];
	return [band(DADO + 0.3, DADO / 2 - 0.15, PROUD, "FFB8D9"), band(0.3, DADO + 0.15, 1.5 * PROUD, Hue.white)];
}

/** Along a wall at z = 0. */
function garland(length: number): Pieces {
	const beads = math.floor(length / 3.9);
	return [
		box([length, 0.12, 0.12], [0, 11.6, -0.06], Hue.berry),
		times(beads, (index) => disc(1.1, 0.16, [length * ((index + 0.5) / beads - 0.5), 11.1, -0.08], candy(index))),
	];
}

function clock(): Pieces {
	return [
		disc(2.8, 0.3, [0, 0, -0.15], Hue.sky),
		disc(2.2, 0.1, [0, 0, -0.32], Hue.white),
		box([0.16, 0.9, 0.1], [0, 0.38, -0.4], Hue.ink),
		box([0.7, 0.16, 0.1], [-0.28, 0, -0.4], Hue.ink),
	];
}

const SAMPLES: readonly (readonly [hex: string, motif: Pieces])[] = [
	[Hue.berry, heart(0.8, 0.1, [0, 0.8, -0.15], Hue.white)],
	[Hue.sky, times(3, (index) => box([1.3, 0.17, 0.1], [0, 0.45 + 0.35 * index, -0.12], Hue.white))],
	[Hue.grape, sparkle(0.95, [0, 0.8, -0.15], Hue.lemon)],
	[Hue.gold, times(3, (index) => disc(0.4, 0.1, [0.55 * (index % 2) - 0.27, 0.4 + 0.38 * index, -0.12], Hue.coral))],
	[Hue.teal, heart(0.8, 0.1, [0, 0.8, -0.15], Hue.pink)],
	[Hue.coral, heart(0.8, 0.1, [0, 0.8, -0.15], Hue.lemon)],
];

function sample(index: number): Pieces {
	const [hex, motif] = SAMPLES[index];
	return [
		plaque([1.3, 2.3, 0.24], 0.28, [0, 1.15, 0], hex),
		box([0.55, 0.55, 0.1], [0.25, 1.85, -0.14], Hue.white),
		disc(0.36, 0.1, [0.25, 1.85, -0.19], Hue.navy),
		motif,
	];
}

/** A ledge of sample cases under a giant one, clear of where pictures hang. The wall is at z = 0. */
function sampleWall(): Pieces {
	return [
		box([16.4, 0.25, 0.5], [-1.4, 3.6, -0.25], Hue.wood),
		times(SAMPLES.size(), (index) => moved([2.7 * index - 8.15, 3.72, -0.2], sample(index))),
		moved([-2, 6.5, -0.2], [scaled(1.3, sample(0)), bunnyEars(0.8, 1.3, [0, 2.9, 0], Hue.berry)]),
	];
}

/** What makes the bare room a shop, in plot space. */
export function trimmings(expanded: boolean): Pieces {
	const room = shopRoom(expanded);
	return [
		egg([5.4, 0.2, 3], [0, -0.02, -2.6], Hue.touch),
		panelling(room),
		// The larger shop has giant cases in its window instead.
		expanded ? [] : moved([0, 0, room.depth], sampleWall()),
		moved([span(room).middle, 0, room.depth], garland(room.maxX - room.minX)),
		moved([-11.2, 8.2, room.depth], clock()),
		moved(
			[room.maxX - 0.2, 4.4, room.depth / 2],
			[mascot(4.6, Hue.mint), bunnyEars(1.3, 2.2, [0, 4.5, 0], Hue.mint)],
			90,
		),
	];
}
