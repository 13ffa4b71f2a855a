import type { Context } from "../core/Context";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { isInWorkspace, watchMoves } from "./moves";
import { Solid } from "./Solid";

export interface RayHit {
	readonly part: Node;
	readonly share: number;
	readonly normal: Vector3;
}

const CELL_STUDS = 12;
const CELLS_IN_A_ROW = 2 ** 16;
/** A part is filed this far past its edges, so that one cell holds all that a body in it can touch. */
const MARGIN = 2;

const indexesOf = stateOf((_: Context) => new Array<PartIndex>());

function eachCell(x: number, z: number, reachX: number, reachZ: number, visit: (cell: number) => void): void {
	for (const row of $range(math.floor((x - reachX) / CELL_STUDS), math.floor((x + reachX) / CELL_STUDS))) {
		for (const column of $range(math.floor((z - reachZ) / CELL_STUDS), math.floor((z + reachZ) / CELL_STUDS))) {
			visit(row * CELLS_IN_A_ROW + column);
		}
	}
}

/** Some of Workspace's parts, filed by where they stand. It catches up with changes when it is asked. */
class PartIndex {
	private readonly cells = new Map<number, Solid[]>();
	private readonly filed = new Map<Node, Solid>();
	private readonly stale = new Set<Node>();
	private readonly staleInOrder = new Array<Node>();

	public constructor(
		context: Context,
		private readonly wants: (part: BasePart) => boolean,
	) {
		indexesOf(context).push(this);
		for (const node of context.service("Workspace").descendants()) if (node.isA("BasePart")) this.recheck(node);
	}

	public readonly recheck = (part: Node): void => {
		// Terrain is a part as large as the world, but this one has no voxels to hit.
		if (part.isA("Terrain")) return;
		if (this.stale.has(part) || !(this.filed.has(part) || (part.inGame && this.wants(part.as())))) return;
		this.stale.add(part);
		this.staleInOrder.push(part);
	};

	public near(x: number, z: number): readonly Solid[] {
		this.catchUp();
		return this.cells.get(math.floor(x / CELL_STUDS) * CELLS_IN_A_ROW + math.floor(z / CELL_STUDS)) ?? [];
	}

	public cast(origin: Vector3, direction: Vector3, accepts: (part: Node) => boolean): RayHit | undefined {
		this.catchUp();
		const { X: x, Z: z } = origin.add(direction.div(2));
		const tried = new Set<Solid>();
		let nearest: RayHit | undefined;
		eachCell(x, z, math.abs(direction.X) / 2, math.abs(direction.Z) / 2, (cell) => {
			this.cells.get(cell)?.forEach((solid) => {
				if (tried.has(solid)) return;
				tried.add(solid);
				const hit = solid.cast(origin, direction);
				if (hit === undefined || hit.share >= (nearest?.share ?? math.huge) || !accepts(solid.part)) return;
				nearest = { ...hit, part: solid.part };
			});
		});
		return nearest;
	}

	private eachListOf({ centre, reach }: Solid, visit: (list: Solid[]) => void): void {
		eachCell(centre[0], centre[2], reach[0] + MARGIN, reach[2] + MARGIN, (cell) => {
			if (!this.cells.has(cell)) this.cells.set(cell, []);
			visit(this.cells.get(cell)!);
		});
	}

	private catchUp(): void {
		if (this.staleInOrder.isEmpty()) return;
		for (const part of this.staleInOrder) {
			const old = this.filed.get(part);
			if (old !== undefined) this.eachListOf(old, (list) => list.unorderedRemove(list.indexOf(old)));
			this.filed.delete(part);
			if (!isInWorkspace(part) || !this.wants(part.as())) continue;

			const solid = new Solid(part);
			this.filed.set(part, solid);
			this.eachListOf(solid, (list) => list.push(solid));
			watchMoves(part, this.recheck);
		}
		this.stale.clear();
		this.staleInOrder.clear();
	}
}

/** What stops a character. Nothing loose does, so characters pass through each other. */
export const obstaclesOf = stateOf(
	(context: Context) => new PartIndex(context, (part) => part.CanCollide && part.Anchored),
);

/** What a ray can hit. CanQuery counts only for a part that does not collide. */
export const queryablesOf = stateOf(
	(context: Context) => new PartIndex(context, (part) => part.CanCollide || part.CanQuery),
);

export const allPartsOf = stateOf((context: Context) => new PartIndex(context, () => true));

function recheck(part: Node): void {
	for (const index of indexesOf(part.context)) index.recheck(part);
}

defineClass("BasePart", {
	onEnter: recheck,
	onExit: recheck,
	onChange: { CanCollide: recheck, CanQuery: recheck, Anchored: recheck },
});
