import { pill } from "shared/CaseBuilder/blobs";
import { accent, paint } from "shared/CaseBuilder/palette";
import { MiniGames } from "shared/Config/Bench";
import { sum } from "shared/Formulas";
import { benchHints } from "shared/Locale/bench";
import { hasToolPass } from "shared/Rules/craft";
import { CELL_COUNT, cellCentre, cellSize, isOnCase, keepInside, sweep } from "./grid";
import type { Mark, MiniGame, Workbench } from "./MiniGame";

interface Cell {
	readonly roughness: number;
	readonly lastPass: number;
	/** How the cell looks at each roughness. */
	readonly scuffs: readonly Mark[];
}

interface State {
	readonly cells: readonly Cell[];
	readonly total: number;
	readonly left: number;
}

const { brushCells, maxRoughness, power, passPower } = MiniGames.smooth;

function scuffsAt(cell: number, { body, job, random }: Workbench): Mark[] {
	const size = cellSize(body);
	const length = math.sqrt(size.X * size.Y) * 1.1;
	const jitter = new Vector2(random.NextNumber(-0.3, 0.3), random.NextNumber(-0.3, 0.3)).mul(size);
	const { X, Y } = keepInside(body, cellCentre(body, cell).add(jitter), length / 2);
	const [color, turn] = [accent(paint(job.recipe.baseColor)), random.NextNumber(0, 180)];
	const scuffs: Mark[] = [];
	for (const roughness of $range(0, maxRoughness)) {
		const share = roughness / maxRoughness;
		const scuff = pill(X, Y, length * (0.4 + 0.6 * share), length * (0.1 + 0.4 * share), color);
		scuffs.push({ ...scuff, turn, fade: roughness === 0 ? 1 : 0.6 - 0.5 * share });
	}
	return scuffs;
}

export const SmoothStep: MiniGame<State> = {
	start: (bench) => {
		const cells: Cell[] = [];
		for (const cell of $range(0, CELL_COUNT - 1)) {
			cells.push({
				roughness: bench.random.NextInteger(0, maxRoughness),
				lastPass: 0,
				scuffs: scuffsAt(cell, bench),
			});
		}
		const total = sum(cells, ({ roughness }) => roughness);
		return { cells, total, left: total };
	},
	play: (state, move, { body, owner, react }) => {
		if (move.kind !== "rub") return state;
		if (isOnCase(move.to)) react("buff", move.to);
		const strength = hasToolPass(owner, "smooth") ? passPower : power;
		const cells = [...state.cells];
		let { left } = state;
		sweep(body, move, brushCells, (index) => {
			const { roughness, lastPass, scuffs } = cells[index];
			if (roughness === 0 || lastPass === move.pass) return;
			const taken = math.min(strength, roughness);
			cells[index] = { roughness: roughness - taken, lastPass: move.pass, scuffs };
			left -= taken;
		});
		return left < state.left ? { ...state, cells, left } : state;
	},
	progress: ({ total, left }) => math.min(1, (1 - left / total) / MiniGames.completeAt),
	choice: () => ({}),
	task: () => ({ hint: benchHints.buff, tool: "buffer" }),
	look: ({ cells }) => ({ marks: cells.map(({ roughness, scuffs }) => scuffs[roughness]) }),
};
