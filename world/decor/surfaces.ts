import type { VariantOf } from "shared/Config/Decor";
import type { Room } from "shared/Config/Layout";
import { box, drum, type Pieces, times } from "../kit";
import { Hue, RAINBOW, SOLID } from "../palette";
import { span, WALL } from "../shop/building";

const TILE = 4;

type Inlay = (room: Room, hex: string) => Pieces;

function everyOtherTile(make: (x: number, z: number, hex: string) => Pieces): Inlay {
	return (room, hex) =>
		times((room.maxX - room.minX) / TILE, (column) =>
			times(room.depth / TILE / 2, (pair) =>
				make(room.minX + TILE * (column + 0.5), TILE * (2 * pair + (column % 2) + 0.5), hex),
			),
		);
}

/** Strips that run from the door to the back wall. */
function strips(pitch: number, width: number, colour: (index: number, hex: string) => string): Inlay {
	return (room, hex) =>
		times((room.maxX - room.minX) / pitch, (index) =>
			box(
				[width, 0.1, room.depth],
				[room.minX + pitch * (index + 0.5), -0.05, room.depth / 2],
				colour(index, hex),
			),
		);
}

const checker = everyOtherTile((x, z, hex) => box([TILE, 0.1, TILE], [x, -0.05, z], hex));

/** Each floor's ground colour, and what is laid on it. */
const FLOORS: Readonly<Record<VariantOf<"floor">, readonly [string, Inlay]>> = {
	"floor.pinkChecker": [Hue.white, checker],
	"floor.mintChecker": [Hue.white, checker],
	"floor.diner": [Hue.cream, checker],
	"floor.wood": [Hue.bark, strips(2, 1.88, (index, hex) => (index % 2 === 0 ? hex : "EBBB85"))],
	"floor.stripes": [Hue.white, strips(4, 2, (_, hex) => hex)],
	"floor.rainbow": [Hue.white, strips(2, 1.7, (index) => RAINBOW[index % RAINBOW.size()])],
	"floor.dots": ["F6F0FF", everyOtherTile((x, z, hex) => drum(2.6, 0.1, [x, -0.05, z], hex))],
};

export function floor(room: Room, id: VariantOf<"floor">, hex: string): Pieces {
	const [base, inlay] = FLOORS[id];
	const { width, middle } = span(room);
	return [
		box([width - 0.2, 0.4, room.depth + 2 * WALL - 0.1], [middle, -0.23, room.depth / 2], base, SOLID),
		inlay(room, hex),
	];
}
