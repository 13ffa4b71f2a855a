import { aroundTown, plotCount } from "shared/Config/Layout";
import { box, disc, drum, egg, finished, mirrored, moved, type Pieces, placed, times } from "../kit";
import { Hue, MATTE, RAINBOW } from "../palette";

function cloud(): Pieces {
	const puffs = [
		[26, 0, 5],
		[19, -17, 1.5],
		[21, 16, 2.5],
		[13, -29, -1.5],
		[14, 29, -1],
	];
	return puffs.map(([size, x, y]) => egg([size * 1.2, size, size], [x, y, 0], Hue.white));
}

function balloon(hex: string): Pieces {
	return [
		egg([22, 25, 22], [0, 0, 0], hex),
		drum(22.8, 4.4, [0, 0, 0], Hue.white),
		drum(7, 2.4, [0, -12, 0], Hue.white),
		mirrored(drum(0.4, 7, [1.8, -14, 0], Hue.bark)),
		box([4.6, 3.2, 4.6], [0, -18, 0], Hue.wood),
	];
}

/** Whole discs, of which a hill hides the middle and the lower half. */
function rainbow(): Pieces {
	return [
		RAINBOW.map((hex, band) => disc(330 - 20 * band, 1, [0, 0, -band], hex)),
		egg([224, 218, 60], [0, 0, -8], "B4F0CC"),
	];
}

/** What lies beyond the edge, seen from everywhere. */
export function horizon(): Pieces {
	return finished(
		{ ...MATTE, shadowless: true },
		times(plotCount, (turn) => [
			placed(aroundTown(turn + 0.1, 262), egg([200, 90 + 24 * (turn % 3), 120], [0, 0, 0], "7AD98F")),
			placed(aroundTown(turn + 0.6, 290), egg([220, 150 - 30 * (turn % 2), 140], [0, 0, 0], "9BE8B8")),
			placed(aroundTown(turn + 0.35, 300 + 20 * (turn % 3)), moved([0, 105 + 34 * (turn % 2), 0], cloud())),
		]),
		placed(aroundTown(0.3, 400), rainbow()),
		[Hue.coral, Hue.sky, Hue.lemon].map((hex, index) =>
			placed(aroundTown(2.7 * index - 0.5, 215), moved([0, 84, 0], balloon(hex))),
		),
	);
}
