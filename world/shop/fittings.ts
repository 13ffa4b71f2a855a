import { Capacity } from "shared/Config/Shop";
import { Heights, Spots } from "shared/Config/Layout";
import { ball, box, disc, drum, mirrored, type Pieces, placed, times } from "../kit";
import { capsule, heart } from "../motifs";
import { candy, Hue, SHINY, SOLID } from "../palette";

export function counter(): Pieces {
	const top = Heights.counter;
	return [
		box([5.6, top - 0.3, 1.8], [0, (top - 0.3) / 2, 0], Hue.mint, SOLID),
		box([6, 0.3, 2.2], [0, top - 0.15, 0], Hue.wood),
		box([5.7, 0.5, 1.9], [0, 0.25, 0], Hue.teal),
		heart(1.5, 0.2, [0, 1.5, -0.95], Hue.white),
	];
}

/** In plot space, since it grows at one end. */
export function waitingTable(expanded: boolean): Pieces {
	const slots = Spots.tableSlots.filter((_, index) => index < Capacity[expanded ? "expanded" : "basic"].tableSlots);
	const [first, last] = [slots[0].Position, slots[slots.size() - 1].Position];
	const top = Heights.table - 0.06;
	return [
		box([2.4, 0.4, last.Z - first.Z], [first.X, top - 0.2, (first.Z + last.Z) / 2], Hue.wood, SOLID),
		[first, last].map(({ X, Z }) => [
			drum(2.4, 0.4, [X, top - 0.2, Z], Hue.wood),
			drum(0.7, top - 0.4, [X, (top - 0.4) / 2, Z], Hue.white, SOLID),
			drum(1.7, 0.2, [X, 0.1, Z], Hue.white),
		]),
		slots.map((slot) => placed(slot, drum(1.9, 0.08, [0, -0.04, 0], Hue.touch))),
	];
}

/** In plot space: the seats from `from` up to, but not including, `to`. */
export function seats(from: number, to: number): Pieces {
	return times(to - from, (index) => {
		const hex = candy(from + index + 1);
		return placed(Spots.seats[from + index], [
			box([2.1, 0.55, 2], [0, Heights.seat - 0.27, 0], hex, SOLID),
			box([2.1, 1.9, 0.45], [0, Heights.seat + 0.85, 0.95], hex, { turn: [8, 0, 0] }),
			mirrored(box([0.28, 2, 2], [1.15, 1, 0.05], Hue.wood)),
		]);
	});
}

export function rack(): Pieces {
	const floor = Spots.rackSlotSize / 2 + 0.1;
	const shelves = new Set(Spots.rackSlots.map((slot) => slot.Y));
	return [
		box([7.2, 8.6, 0.3], [0, 4.3, 0.75], "6F57C4", SOLID),
		box([7.2, 1.4, 1.5], [0, 0.7, -0.15], Hue.berry, SOLID),
		mirrored(box([0.3, 8.6, 1.4], [3.7, 4.3, 0.2], Hue.white)),
		[...shelves].map((y) => box([7.2, 0.28, 1.4], [0, y - floor - 0.04, -0.05], Hue.lemon)),
		capsule([7.7, 1.1, 1.5], [0, 8.9, 0.15], Hue.berry),
		heart(1.7, 0.3, [0, 9.2, -0.7], Hue.white),
	];
}

export function tipJar(): Pieces {
	return [
		drum(1.5, 0.3, [0, 0.15, 0], Hue.touch),
		drum(0.7, 2, [0, 1.2, 0], Hue.white, SOLID),
		drum(1.8, 0.3, [0, 2.3, 0], Hue.touch),
		drum(1.5, 1.6, [0, 3.25, 0], Hue.ice, { name: "Jar", transparency: 0.6 }),
		drum(1.2, 0.6, [0, 2.77, 0], Hue.gold, SHINY),
		disc(0.7, 0.15, [0.1, 3.3, 0], Hue.gold, { ...SHINY, turn: [20, 20, 0] }),
		drum(1.6, 0.25, [0, 4.15, 0], Hue.pink),
		disc(0.8, 0.15, [0, 4.5, 0], Hue.gold, SHINY),
	];
}

/** It hangs behind the bench. Its middle is a bare halo, the backdrop of every case that is made. */
export function toolBoard(): Pieces {
	const sprayCan = (x: number, y: number, hex: string) => [
		drum(0.5, 1, [x, y, 1.3], hex),
		drum(0.25, 0.25, [x, y + 0.6, 1.3], Hue.white),
	];
	return [
		box([7.2, 5.6, 0.15], [0, 5.9, 1.72], Hue.white),
		box([6.8, 5.2, 0.15], [0, 5.9, 1.62], Hue.mint),
		disc(4.9, 0.06, [0, 5.9, 1.52], "A4EDCB"),
		disc(3.9, 0.06, [0, 5.9, 1.47], "C6F5DF"),
		sprayCan(3, 7.3, Hue.pink),
		sprayCan(3, 5.7, Hue.lemon),
		box([0.2, 1.2, 0.15], [-3, 7, 1.48], Hue.wood),
		box([0.55, 0.6, 0.2], [-3, 7.8, 1.46], Hue.coral),
		disc(0.8, 0.3, [-2.95, 5.5, 1.42], Hue.lavender),
	];
}

export function workbench(hex: string): Pieces {
	const top = Heights.bench;
	return [
		box([7, 0.45, 3], [0, top - 0.23, 0], hex, SOLID),
		mirrored(
			box([1.9, top - 0.45, 2.6], [2.4, (top - 0.45) / 2, 0], hex, SOLID),
			box([1.5, 1.8, 0.15], [2.4, 1.3, -1.35], Hue.white),
			ball(0.4, [2.4, 1.8, -1.45], Hue.touch),
		),
		box([3.8, 0.08, 2.2], [0, top + 0.03, -0.2], Hue.touch),
	];
}
