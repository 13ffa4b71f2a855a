import { PlotBounds } from "shared/Config/Layout";
import { ball, box, drum, egg, mirrored, moved, type Pieces, times } from "../kit";
import { candy, Hue, SHINY, SOLID } from "../palette";
import { Level, PAVING } from "./ground";
import { daisy, farTree, flowerBush, Leaves, parkBench, toadstool, tree } from "./nature";

const { maxX, minZ, maxZ } = PlotBounds;
const GATE_X = 5;
const RAILS = [0.8, 1.7];

function post(x: number, z: number): Pieces {
	return box([0.8, 2.4, 0.8], [x, 1.2, z], Hue.white);
}

function fence(): Pieces {
	const front = minZ + 0.5;
	const edge = maxX - 0.6;
	const run = edge - GATE_X;
	const gaps = 5;
	return [
		mirrored(
			RAILS.map((y) => box([run, 0.4, 0.3], [GATE_X + run / 2, y, front], Hue.white, SOLID)),
			times(gaps + 1, (index) => post(GATE_X + (run * index) / gaps, front)),
			ball(1.3, [GATE_X, 2.9, front], Hue.pink),
			RAILS.map((y) => box([0.3, 0.4, maxZ - front], [edge, y, (front + maxZ) / 2], Hue.white, SOLID)),
			times(4, (index) => post(edge, front + ((maxZ - front) * (index + 1)) / 4)),
		),
		RAILS.map((y) => box([2 * edge, 0.4, 0.3], [0, y, maxZ], Hue.white, SOLID)),
	];
}

function pond(): Pieces {
	return [
		drum(14, 0.5, [0, 0.25, 0], PAVING),
		drum(10, 0.5, [-2, 0.25, 6], PAVING),
		drum(12.4, 0.2, [0, 0.46, 0], Hue.water, SHINY),
		drum(8.4, 0.2, [-2, 0.46, 6], Hue.water, SHINY),
		drum(2.4, 0.1, [-2.4, 0.6, 5.6], Hue.leaf),
		ball(0.9, [-2.4, 0.9, 5.6], Hue.pink),
		egg([1.7, 1.4, 2.3], [1, 0.9, -1], Hue.lemon),
		ball(1.2, [1, 1.9, -1.7], Hue.lemon),
		egg([0.7, 0.3, 0.8], [1, 1.8, -2.35], "FF8A3D"),
	];
}

/** It keeps clear of the ground that the expansion will take. Neighbours differ in their flowers. */
export function garden(plotId: number): Pieces {
	return [
		box([29.6, 0.4, 11], [0, Level.path - 0.2, -6.3], PAVING, { ...SOLID, name: "Terrace" }),
		box([9, 0.4, 2.2], [0, Level.path - 0.2, minZ + 1.1], PAVING),
		moved(
			[0, Level.grass, 0],
			[
				fence(),
				moved([-27, 0, 3], pond()),
				moved([-28, 0, 19], parkBench(candy(plotId))),
				moved([-33, 0, 28], tree(Leaves.blossom, 1.2)),
				moved([35, 0, -9.4], tree(plotId % 2 === 0 ? Leaves.lilac : Leaves.green, 0.85)),
				moved([-20, 0, 24], toadstool(Hue.coral)),
				times(2, (index) =>
					moved([-16.9 - 1.4 * index, 0, -3 - 2.6 * index], daisy(index === 0 ? Hue.white : Hue.pink)),
				),
				moved([-20, 0, 46], farTree(Leaves.green, 1.7)),
				moved([4, 0, 54], farTree(Leaves.lime, 2)),
				moved([28, 0, 47], farTree(Leaves.blossom, 1.6)),
				[-33, -21, 19].map((x, index) => moved([x, 0, -10.4], flowerBush(candy(plotId + index)))),
			],
		),
	];
}
