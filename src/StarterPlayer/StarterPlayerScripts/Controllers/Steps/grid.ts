import { MiniGames } from "shared/Config/Bench";
import type { CaseBody } from "shared/Config/Devices";
import { lerpPoint, type Point } from "shared/Rules/strokes";
import type { Rub } from "./MiniGame";

export const CELL_COUNT: number = MiniGames.grid.short * MiniGames.grid.long;

/** The grid's long side lies along the case's. */
function gridOf(body: CaseBody): { readonly columns: number; readonly rows: number } {
	const { short, long } = MiniGames.grid;
	return body.height >= body.width ? { columns: short, rows: long } : { columns: long, rows: short };
}

/** Calls `visit` with each cell under a square brush along a rub, however far apart its ends are. Cells repeat. */
export function sweep(body: CaseBody, { from, to }: Rub, brushCells: number, visit: (cell: number) => void): void {
	const { columns, rows } = gridOf(body);
	const samples = math.max(1, math.ceil(math.abs(to.u - from.u) * columns + math.abs(to.v - from.v) * rows));
	for (const sample of $range(0, samples)) {
		const { u, v } = lerpPoint(from, to, sample / samples);
		const left = math.floor(u * columns - brushCells / 2 + 0.5);
		const top = math.floor(v * rows - brushCells / 2 + 0.5);
		for (const row of $range(math.max(0, top), math.min(rows, top + brushCells) - 1)) {
			for (const column of $range(math.max(0, left), math.min(columns, left + brushCells) - 1)) {
				visit(row * columns + column);
			}
		}
	}
}

/** In studs. */
export function cellCentre(body: CaseBody, cell: number): Vector2 {
	const { columns, rows } = gridOf(body);
	return new Vector2(
		(((cell % columns) + 0.5) / columns) * body.width,
		((cell.idiv(columns) + 0.5) / rows) * body.height,
	);
}

export function cellSize(body: CaseBody): Vector2 {
	const { columns, rows } = gridOf(body);
	return new Vector2(body.width / columns, body.height / rows);
}

/** The nearest centre at which a disc stays inside the case's rounded corners, which do not clip. */
export function keepInside(body: CaseBody, centre: Vector2, radius: number): Vector2 {
	const inset = math.max(body.corner, radius);
	const core = new Vector2(
		math.clamp(centre.X, inset, body.width - inset),
		math.clamp(centre.Y, inset, body.height - inset),
	);
	const offset = centre.sub(core);
	return offset.Magnitude > inset - radius ? core.add(offset.Unit.mul(inset - radius)) : centre;
}

const NEAR = 0.15;

/** Whether a tool here is working on the case, give or take a wobble. */
export function isOnCase({ u, v }: Point): boolean {
	return math.abs(u - 0.5) <= 0.5 + NEAR && math.abs(v - 0.5) <= 0.5 + NEAR;
}

/** How much of the case a pass has crossed so far, along one axis: its two ends, lowest first. */
export function spanOf({ passStart, to }: Rub, axis: keyof Point): readonly [number, number] {
	const [start, finish] = [math.clamp(passStart[axis], 0, 1), math.clamp(to[axis], 0, 1)];
	return start < finish ? [start, finish] : [finish, start];
}
