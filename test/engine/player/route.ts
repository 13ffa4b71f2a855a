import { isBlocked } from "../characters/stride";
import type { Context } from "../core/Context";
import { Queue } from "../core/Queue";

/** Finds the way that a player would see: A* over a grid of studs, at the height they stand at. */

interface Cell {
	readonly x: number;
	readonly z: number;
	readonly cost: number;
	readonly previous?: Cell;
}

/** A little wider than a body, so that the route does not scrape corners. */
const CLEARANCE = 1.1;
const MOST_CELLS = 60_000;
const CELLS_IN_A_ROW = 2 ** 16;
/** Leaning on the estimate finds a nearly shortest route after far fewer cells. */
const HASTE = 1.5;

function isClear(context: Context, from: Vector3, to: Vector3): boolean {
	const steps = math.ceil(to.sub(from).Magnitude * 2);
	for (const step of $range(1, steps)) {
		const { X: x, Y: y, Z: z } = from.Lerp(to, step / steps);
		if (isBlocked(context, x, y, z, CLEARANCE)) return false;
	}
	return true;
}

/** The corners of the way to `last`, each as far on as can be walked to in a straight line. */
function cornersOf(context: Context, last: Cell, y: number): Vector3[] {
	const points = new Array<Vector3>();
	for (let cell: Cell | undefined = last; cell !== undefined; cell = cell.previous) {
		points.unshift(new Vector3(cell.x, y, cell.z));
	}
	const corners = [points[0]];
	for (const index of $range(2, points.size() - 1)) {
		if (!isClear(context, corners[corners.size() - 1], points[index])) corners.push(points[index - 1]);
	}
	corners.shift();
	return [...corners, points[points.size() - 1]];
}

/** Corners that lead to within `reach` studs of `to`, measured along the ground. Nothing, if there is no way. */
export function findRoute(context: Context, from: Vector3, to: Vector3, reach: number): Vector3[] | undefined {
	const { X: goalX, Z: goalZ } = to;
	const y = from.Y;
	const open = new Queue<Cell>();
	const seen = new Set<number>();
	open.push(0, { x: from.X, z: from.Z, cost: 0 });
	for (let count = 0; count < MOST_CELLS && open.nextTime < math.huge; count++) {
		const cell = open.pop();
		if (math.sqrt((cell.x - goalX) ** 2 + (cell.z - goalZ) ** 2) <= reach) return cornersOf(context, cell, y);

		for (const stepX of $range(-1, 1)) {
			for (const stepZ of $range(-1, 1)) {
				// The grid is laid so that the goal is on it.
				const [column, row] = [math.round(cell.x - goalX) + stepX, math.round(cell.z - goalZ) + stepZ];
				if (seen.has(row * CELLS_IN_A_ROW + column)) continue;
				seen.add(row * CELLS_IN_A_ROW + column);
				const [x, z] = [goalX + column, goalZ + row];
				if (isBlocked(context, x, y, z, CLEARANCE)) continue;
				const cost = cell.cost + math.sqrt(stepX ** 2 + stepZ ** 2);
				open.push(cost + HASTE * math.sqrt(column ** 2 + row ** 2), { x, z, cost, previous: cell });
			}
		}
	}
	return undefined;
}
