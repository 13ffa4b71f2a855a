import { aroundTown, plotCount, TownRings } from "shared/Config/Layout";
import { box, drum, type Finish, moved, type Piece, type Pieces, placed, rod, times } from "../kit";
import { BARRIER, Hue, MATTE, SOLID } from "../palette";
import { farTree, flowerBush, lamp, Leaves, tree } from "./nature";

/** The top of each flat layer. They are a hair apart, so that none flickers and none is a step. */
export const Level = { grass: -0.24, pavement: -0.2, road: -0.16, kerb: -0.12, lawn: -0.08, path: -0.04 } as const;

export const PAVING = "FFEFD6";

/** The length of one side of the town's polygon, at this distance from the fountain. */
function side(distance: number): number {
	return 2 * distance * math.tan(math.pi / plotCount);
}

export function circle(radius: number, top: number, hex: string, finish?: Finish): Piece {
	return drum(2 * radius, 1, [0, top - 0.5, 0], hex, finish);
}

function road(): Pieces {
	const middle = (TownRings.road + TownRings.pavement) / 2;
	return [
		times(plotCount / 2, (turn) =>
			placed(
				aroundTown(turn, 0),
				box([side(TownRings.plots), 1, 2 * TownRings.plots], [0, Level.pavement - 0.5, 0], "FFDDEB", SOLID),
			),
		),
		circle(TownRings.pavement, Level.road, Hue.road),
		circle(TownRings.road, Level.kerb, "FFDDEB"),
		circle(TownRings.road - 3, Level.lawn, Hue.grass),
		times(plotCount, (turn) => [
			times(5, (stripe) =>
				placed(
					aroundTown(turn, middle - 6 + 3 * stripe),
					box([9, 0.2, 1.6], [0, Level.kerb - 0.1, 0], Hue.white),
				),
			),
			[0.28, 0.5, 0.72].map((along) =>
				placed(aroundTown(turn + along, middle), box([6, 0.2, 0.7], [0, Level.kerb - 0.1, 0], Hue.touch)),
			),
			placed(aroundTown(turn, 63), box([10, 0.2, 22], [0, Level.path - 0.1, 0], PAVING)),
		]),
	];
}

/** What the whole town stands on and is held in by. */
export function ground(): Pieces {
	return [
		box([900, 4, 900], [0, Level.grass - 2, 0], Hue.grass, SOLID),
		road(),
		times(plotCount, (turn) =>
			placed(aroundTown(turn, TownRings.edge), [
				rod(9, side(TownRings.edge) + 4, [0, 1.5, 0], Hue.leaf, MATTE),
				box([side(TownRings.edge) + 8, 120, 9], [0, 58, 0], Hue.white, BARRIER),
			]),
		),
	];
}

/** The lawn inside the ring road, and the woods between the plots. */
export function greenery(): Pieces {
	const onLawn = (turn: number, distance: number, pieces: Pieces) =>
		placed(aroundTown(turn, distance), moved([0, Level.lawn, 0], pieces));
	const onGrass = (turn: number, distance: number, pieces: Pieces) =>
		placed(aroundTown(turn, distance), moved([0, Level.grass, 0], pieces));
	return times(plotCount, (turn) => [
		onLawn(turn + 0.5, 64, tree(turn % 2 === 0 ? Leaves.blossom : Leaves.green, 1.15)),
		onLawn(turn + 0.27, 66, flowerBush(Hue.pink)),
		onLawn(turn + 0.73, 66, flowerBush(Hue.lemon)),
		onLawn(turn + 0.13, 70, lamp()),
		onLawn(turn - 0.13, 70, lamp()),
		onGrass(turn + 0.5, 135, farTree(Leaves.lime, 1.2)),
		onGrass(turn + 0.5, 160, farTree(Leaves.lilac, 1.6)),
		onGrass(turn + 0.41, 184, farTree(Leaves.green, 1.9)),
		onGrass(turn + 0.59, 184, farTree(Leaves.lime, 1.7)),
	]);
}
