import type { Room } from "shared/Config/Layout";
import { OVERHEAD } from "shared/ShopPlan";
import {
	box,
	disc,
	drum,
	egg,
	type Finish,
	finished,
	mirrored,
	moved,
	type Piece,
	type Pieces,
	rod,
	times,
	wedge,
} from "../kit";
import { blossom } from "../motifs";
import { Hue, SOLID } from "../palette";

export const WALL = 0.8;
const DOOR_HALF = 3.2;
const SILL = 1.8;
export const LINTEL = 9;
const ROOF_RISE = 7;

/** What a client fades while its player is indoors. It lets in the sun and the camera. */
const ABOVE: Finish = { name: OVERHEAD, shadowless: true };

/** A room's outer width, and the x of its middle. */
export function span(room: Room): { width: number; middle: number } {
	return { width: room.maxX - room.minX + 2 * WALL, middle: (room.minX + room.maxX) / 2 };
}

/** Something for the front wall on each side of the door, given that stretch's middle and width. */
function besideDoor(room: Room, make: (x: number, width: number) => Pieces): Pieces {
	return [room.minX, room.maxX].map((corner) => {
		const jamb = math.sign(corner) * DOOR_HALF;
		return make((corner + jamb) / 2, math.abs(corner - jamb));
	});
}

export function walls(room: Room, hex: string): Pieces {
	const { width, middle } = span(room);
	const { depth, height } = room;
	return [
		[room.minX - WALL / 2, room.maxX + WALL / 2].map((x) =>
			box([WALL, height + 0.4, depth + WALL], [x, height / 2 - 0.2, (depth - WALL) / 2], hex, SOLID),
		),
		box([width, height + 0.4, WALL], [middle, height / 2 - 0.2, depth + WALL / 2], hex, SOLID),
		box([width - 2 * WALL, height - LINTEL, WALL], [middle, (height + LINTEL) / 2, -WALL / 2], hex, ABOVE),
		finished(
			ABOVE,
			bothSlopes(
				room,
				wedge([width, ROOF_RISE, depth / 2 + WALL], [0, ROOF_RISE / 2, -depth / 4 - WALL / 2], hex),
			),
		),
	];
}

/** Takes the front half of a roof, drawn from under the middle of its ridge, and adds the back half. */
function bothSlopes(room: Room, front: Pieces): Piece[] {
	return moved([span(room).middle, room.height, room.depth / 2], [front, moved([0, 0, 0], front, 180)]);
}

function roof(room: Room, hex: string): Pieces {
	const { width, middle } = span(room);
	const run = room.depth / 2 + WALL;
	const pitch = math.atan2(ROOF_RISE, run);
	const courses = 3;
	const reach = run + 0.4;
	const length = reach / courses / math.cos(pitch);
	return [
		bothSlopes(
			room,
			times(courses, (course) => {
				const z = (reach * (course + 0.5)) / courses;
				const y = ROOF_RISE - z * math.tan(pitch) + 0.5;
				return box([width + 2.4 - 0.2 * course, 0.8, length + 0.4], [0, y, -z], hex, {
					turn: [6 - math.deg(pitch), 0, 0],
				});
			}),
		),
		rod(1.6, width + 3, [middle, room.height + ROOF_RISE + 0.4, room.depth / 2], Hue.white),
	];
}

function awning(room: Room, hex: string): Pieces {
	const { width, middle } = span(room);
	const stripes = 2 * math.floor(width / 5.4) + 1;
	const each = width / stripes;
	return times(stripes, (index) => {
		const colour = index % 2 === 0 ? hex : Hue.white;
		const x = middle - width / 2 + each * (index + 0.5);
		return [
			wedge([each, 2, 3.4], [x, LINTEL + 1.5, -WALL - 1.7], colour),
			egg([each * 1.04, 1.7, 0.5], [x, LINTEL + 0.45, -WALL - 3.3], colour),
		];
	});
}

/** A round window that shows on both faces of a wall. */
function porthole(): Pieces {
	return [
		disc(4.6, WALL + 0.3, [0, 7.4, 0], Hue.white),
		disc(3.6, WALL + 0.4, [0, 7.4, 0], Hue.ice),
		box([3.6, 0.25, WALL + 0.5], [0, 7.4, 0], Hue.white),
	];
}

function windowBox(x: number): Pieces {
	return moved(
		[x, SILL + 0.3, -WALL - 0.5],
		[
			box([5.4, 0.8, 1], [0, 0.1, 0], Hue.wood),
			egg([5.2, 0.9, 0.9], [0, 0.55, 0], Hue.leaf),
			[Hue.white, Hue.berry].map((petals, index) => blossom(1.5, 2, [2.4 * index - 1.2, 1.25, -0.2], petals)),
		],
	);
}

/** All of a shop's outside but its painted walls. */
export function exterior(room: Room, trim: string, tiles: string): Pieces {
	const { width, middle } = span(room);
	const { depth } = room;
	return [
		finished(ABOVE, roof(room, tiles), awning(room, trim)),
		besideDoor(room, (x, length) => [
			box([length, SILL + 0.3, WALL], [x, SILL / 2 - 0.15, -WALL / 2], trim, SOLID),
			windowBox(x),
			box([length, 0.3, WALL + 0.4], [x, SILL + 0.15, -WALL / 2 - 0.2], Hue.white),
			box([length, LINTEL - SILL, 0.2], [x, (LINTEL + SILL) / 2, -WALL / 2], Hue.ice, {
				solid: true,
				transparency: 0.8,
			}),
		]),
		mirrored(drum(0.7, LINTEL + 0.2, [DOOR_HALF, LINTEL / 2 - 0.1, -WALL / 2 - 0.1], Hue.white)),
		[-1, 1].map((toward) =>
			drum(
				1.6,
				room.height + 0.3,
				[middle + toward * (width / 2 - 0.2), room.height / 2 - 0.15, -WALL],
				Hue.white,
			),
		),
		[0.3, 0.7].map((along) => moved([room.maxX + WALL / 2, 0, depth * along], porthole(), 90)),
		moved([room.maxX - 3.6, 0, depth + WALL / 2], porthole()),
	];
}
