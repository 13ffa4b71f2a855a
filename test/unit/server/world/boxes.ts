import { flatten, type Piece, type Pieces } from "world/kit";

/** The upright box round something, as plain numbers, which are far quicker to compare than vectors. */
export interface Box {
	readonly min: readonly number[];
	readonly max: readonly number[];
}

export interface PieceBox extends Box {
	readonly piece: Piece;
}

/** Less than this, in studs, is two things resting against each other. */
export const CONTACT = 0.13;

const AXES = [0, 1, 2];

export function boxesOf(pieces: Pieces): PieceBox[] {
	return flatten(pieces).map((piece) => {
		const numbers: number[] = [...piece.frame.GetComponents()];
		const halves = [piece.size.X / 2, piece.size.Y / 2, piece.size.Z / 2];
		const reach = AXES.map((axis) => {
			const [x, y, z] = halves.map((half, column) => math.abs(half * numbers[3 + 3 * axis + column]));
			if (piece.shape === "ball" || piece.shape === "egg") return math.sqrt(x * x + y * y + z * z);
			return piece.shape === "cylinder" ? x + math.sqrt(y * y + z * z) : x + y + z;
		});
		return {
			piece,
			min: AXES.map((axis) => numbers[axis] - reach[axis]),
			max: AXES.map((axis) => numbers[axis] + reach[axis]),
		};
	});
}

export function around(boxes: readonly Box[]): Box {
	return {
		min: AXES.map((axis) => math.min(...boxes.map(({ min }) => min[axis]))),
		max: AXES.map((axis) => math.max(...boxes.map(({ max }) => max[axis]))),
	};
}

/** Whether each reaches more than `depth` into the other. A negative depth asks whether they come that near. */
export function overlap(a: Box, b: Box, depth: number): boolean {
	for (const axis of AXES) {
		if (a.max[axis] - b.min[axis] <= depth || b.max[axis] - a.min[axis] <= depth) return false;
	}
	return true;
}

/** The pieces that no chain of touching pieces joins to one that is held up. */
export function loosePieces(boxes: readonly PieceBox[], isHeld: (box: Box) => boolean): PieceBox[] {
	const held = boxes.filter(isHeld);
	let loose = boxes.filter((box) => !held.includes(box));
	while (!held.isEmpty() && !loose.isEmpty()) {
		const support = held.pop()!;
		for (const box of loose) if (overlap(box, support, -0.05)) held.push(box);
		loose = loose.filter((box) => !held.includes(box));
	}
	return loose;
}

export function pointBox({ X, Y, Z }: Vector3): Box {
	return { min: [X, Y, Z], max: [X, Y, Z] };
}

const BODY = { radius: 0.9, ankle: 0.4, height: 5.5 };

/** The room that someone takes up, walking along an axis from one point on the floor to another. */
export function walkBox(from: Vector3, to: Vector3): Box {
	const [low, high] = [from.Min(to), from.Max(to)];
	return {
		min: [low.X - BODY.radius, BODY.ankle, low.Z - BODY.radius],
		max: [high.X + BODY.radius, BODY.height, high.Z + BODY.radius],
	};
}

const CELL = 0.5;
const ROW = 1000;

function cellOf(x: number, z: number): number {
	return math.round(x / CELL) * ROW + math.round(z / CELL);
}

/** Floods the floor from `start`, round the solid pieces and within `limits`. Returns a test of where it got to. */
export function reachableFrom(start: Vector3, boxes: readonly PieceBox[], limits: Box): (point: Vector3) => boolean {
	const open = new Set<number>();
	function eachCell({ min, max }: Box, margin: number, visit: (cell: number) => void): void {
		for (const x of $range(math.ceil((min[0] - margin) / CELL), math.floor((max[0] + margin) / CELL))) {
			for (const z of $range(math.ceil((min[2] - margin) / CELL), math.floor((max[2] + margin) / CELL)))
				visit(x * ROW + z);
		}
	}
	eachCell(limits, 0, (cell) => open.add(cell));
	for (const box of boxes) {
		const isInTheWay = box.piece.solid === true && box.max[1] > BODY.ankle && box.min[1] < BODY.height;
		if (isInTheWay) eachCell(box, BODY.radius, (cell) => open.delete(cell));
	}

	const reached = new Set<number>();
	const frontier = [cellOf(start.X, start.Z)];
	while (!frontier.isEmpty()) {
		const cell = frontier.pop()!;
		if (!open.delete(cell)) continue;
		reached.add(cell);
		frontier.push(cell + 1, cell - 1, cell + ROW, cell - ROW);
	}
	return ({ X, Z }) => reached.has(cellOf(X, Z));
}
