import { type Room, shopRoom } from "shared/Config/Layout";
import { box, disc, egg, moved, type Pieces, times } from "../kit";
import { bunnyEars, mascot } from "../motifs";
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
	const beads = math.floor(length / 3);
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

/** What makes the bare room a shop, in plot space. */
export function trimmings(expanded: boolean): Pieces {
	const room = shopRoom(expanded);
	return [
		egg([5.4, 0.2, 3], [0, -0.02, -2.6], Hue.touch),
		panelling(room),
		moved([span(room).middle, 0, room.depth], garland(room.maxX - room.minX)),
		moved([-11.2, 8.2, room.depth], clock()),
		moved(
			[room.maxX - 0.2, 4.4, room.depth / 2],
			[mascot(4.6, Hue.mint), bunnyEars(1.3, 2.2, [0, 4.5, 0], Hue.mint)],
			90,
		),
	];
}
