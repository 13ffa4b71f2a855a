import { Heights, shopRoom } from "shared/Config/Layout";
import { Capacity } from "shared/Config/Shop";
import type { TycoonId } from "shared/Config/Tycoon";
import { ball, box, disc, drum, egg, mirrored, moved, type Pieces, rod, times, wedge } from "../kit";
import { heart, mascot, sparkle } from "../motifs";
import { candy, GLOW, Hue, SHINY, SOLID } from "../palette";
import { seats } from "./fittings";

const SHELF_TOPS = [2.4, 4.3, 6.2];

function cabinet(hex: string, stock: Pieces): Pieces {
	return [
		box([2.8, SHELF_TOPS[0], 1.5], [0, SHELF_TOPS[0] / 2, 0], hex, SOLID),
		box([2.8, 5, 0.2], [0, 4.9, 0.65], hex),
		disc(2.8, 0.2, [0, 7.4, 0.65], hex),
		[SHELF_TOPS[1], SHELF_TOPS[2]].map((y) => box([2.8, 0.16, 1.3], [0, y - 0.08, -0.1], Hue.white)),
		stock,
	];
}

function patternShelf(): Pieces {
	return cabinet(Hue.sky, [
		times(3, (index) => drum(0.7, 1.1, [0.9 * (index - 1), SHELF_TOPS[0] + 0.55, -0.1], candy(index * 2), SHINY)),
		times(4, (index) =>
			rod(1, 0.55, [0.55 * (index - 1.5), SHELF_TOPS[1] + 0.5, -0.1], index % 2 === 0 ? Hue.berry : Hue.white),
		),
		sparkle(1.8, [0, SHELF_TOPS[2] + 1.1, 0.35], Hue.lemon),
	]);
}

function stickerStock(): Pieces {
	return cabinet(Hue.peach, [
		[0, 1].map((shelf) =>
			times(2, (index) =>
				disc(1.15, 0.6, [1.3 * (index - 0.5), SHELF_TOPS[shelf] + 0.57, -0.1], candy(shelf * 2 + index + 1)),
			),
		),
		heart(1.6, 0.25, [0, SHELF_TOPS[2] + 1.1, 0.4], Hue.berry),
	]);
}

function glossyShelf(): Pieces {
	return [
		box([6.4, 0.3, 1.2], [0, 0, 0], Hue.gold, SHINY),
		times(3, (index) => [
			ball(1.1, [1.5 * (index - 1), 0.68, 0], candy(index * 3 + 1), SHINY),
			drum(0.35, 0.5, [1.5 * (index - 1), 1.4, 0], Hue.white),
		]),
		mirrored(sparkle(1.2, [2.7, 0.75, 0], Hue.white, GLOW)),
	];
}

function staffBench(hex: string): Pieces {
	const top = Heights.bench - 0.06;
	return [
		box([3.7, top - 0.3, 1.7], [0, (top - 0.3) / 2, 0], hex, SOLID),
		box([4, 0.3, 2], [0, top - 0.15, 0], Hue.wood),
		box([1.9, 0.06, 1.5], [0, top + 0.03, 0], Hue.white),
		sparkle(1.4, [0, 1.4, -0.85], Hue.white),
		drum(0.5, 0.9, [-1.45, top + 0.45, 0.2], Hue.coral),
		drum(0.16, 1.5, [1.6, top + 0.75, 0.3], Hue.white),
		ball(0.8, [1.4, top + 1.6, 0.2], Hue.lemon),
	];
}

/** What each item adds. The expansion's larger building comes with it. */
export const TYCOON_PROPS: Readonly<Record<TycoonId, () => Pieces>> = {
	patternShelf,
	stickerStock,
	glossyShelf,
	emp1: () => staffBench(Hue.pink),
	emp2: () => staffBench(Hue.sky),
	emp3: () => staffBench(Hue.lavender),
	waitingExpand: () => [
		seats(Capacity.basic.seats, Capacity.expanded.seats),
		[Hue.mint, Hue.lavender].map((hex, index) =>
			moved(
				[19.4 + 6.4 * index, 0, 2.6],
				[
					drum(4, 1.2, [0, 0.6, 0], Hue.pink, SOLID),
					moved([0, 1.2, 0], [mascot(5, hex), heart(1.7, 0.2, [0, 2.6, 0.4], Hue.white)]),
				],
			),
		),
		drum(10, 0.1, [22, 0.02, 21.5], Hue.white),
		drum(8.8, 0.1, [22, 0.05, 21.5], Hue.lavender),
	],
};

/** The expansion as its hologram shows it: the new wing outside, and an archway on the wall that will go. */
export function expansionOutline(): Pieces {
	const [from, to] = [shopRoom(false), shopRoom(true)];
	const wing = to.maxX - from.maxX - 1;
	const x = to.maxX - wing / 2;
	return [
		box([wing, to.height, to.depth], [x, to.height / 2, to.depth / 2], Hue.white),
		wedge([wing, 7, to.depth / 2], [x, to.height + 3.5, to.depth / 4], Hue.white),
		wedge([wing, 7, to.depth / 2], [x, to.height + 3.5, to.depth * 0.75], Hue.white, { turn: [0, 180, 0] }),
		box([0.5, 6, 3.6], [from.maxX - 0.3, 3, 10.4], Hue.white),
		rod(3.6, 0.5, [from.maxX - 0.3, 6, 10.4], Hue.white),
	];
}

/** Loose sides and a filling of confetti, since bursting throws every piece outwards. */
export function deliveryBox(): Pieces {
	return [
		times(4, (side) =>
			moved(
				[0, 0, 0],
				[box([3.2, 3, 0.2], [0, 1.5, -1.5], Hue.touch), box([0.7, 3, 0.1], [0, 1.5, -1.65], Hue.berry)],
				90 * side,
			),
		),
		box([3.6, 0.6, 3.6], [0, 3.2, 0], Hue.pink),
		mirrored(egg([1.6, 0.9, 0.8], [0.7, 3.85, 0], Hue.berry, { turn: [0, 0, 25] })),
		times(12, (index) => moved([0, 0, 0], ball(0.55, [0, 1.2 + 0.6 * (index % 3), 0.9], candy(index)), 30 * index)),
	];
}
