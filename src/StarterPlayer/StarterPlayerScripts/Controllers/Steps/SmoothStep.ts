import { pill } from "shared/CaseBuilder/blobs";
import { accent, paint } from "shared/CaseBuilder/palette";
import { MiniGames } from "shared/Config/Bench";
import { sum } from "shared/Formulas";
import { benchHints } from "shared/Locale/bench";
import { hasToolPass } from "shared/Rules/craft";
import { CELL_COUNT, cellCentre, cellSize, isOnCase, keepInside, sweep } from "./grid";
import type { Mark, MiniGame } from "./MiniGame";

interface Cell {
	readonly roughness: number;
	readonly lastPass: number;
	readonly scuff: Mark;
}

interface State {
	readonly cells: readonly Cell[];
	/** Of the roughest scuff, in studs. */
	readonly length: number;
	readonly total: number;
	readonly left: number;
}

const { brushCells, maxRoughness, power, passPower } = MiniGames.smooth;

/** A scuff shrinks and pales as it is buffed. */
function worn(
	{ x, y, color, turn }: Pick<Mark, "x" | "y" | "color" | "turn">,
	length: number,
	roughness: number,
): Mark {
	const share = roughness / maxRoughness;
	const scuff: Writable<Mark> = pill(x, y, length * (0.4 + 0.6 * share), length * (0.1 + 0.4 * share), color);
	scuff.turn = turn;
	scuff.fade = roughness === 0 ? 1 : 0.6 - 0.5 * share;
	return scuff;
}

export const SmoothStep: MiniGame<State> = {
	start: ({ body, job, random }) => {
		const size = cellSize(body);
		const [length, color] = [math.sqrt(size.X * size.Y) * 1.1, accent(paint(job.recipe.baseColor))];
		const cells: Cell[] = [];
		for (const cell of $range(0, CELL_COUNT - 1)) {
			const roughness = random.NextInteger(0, maxRoughness);
			const jitter = new Vector2(random.NextNumber(-0.3, 0.3), random.NextNumber(-0.3, 0.3)).mul(size);
			const { X: x, Y: y } = keepInside(body, cellCentre(body, cell).add(jitter), length / 2);
			const scuff = worn({ x, y, color, turn: random.NextNumber(0, 180) }, length, roughness);
			cells.push({ roughness, lastPass: 0, scuff });
		}
		const total = sum(cells, ({ roughness }) => roughness);
		return { cells, length, total, left: total };
	},
	play: (state, move, { body, owner, react }) => {
		if (move.kind !== "rub") return state;
		if (isOnCase(move.to)) react("buff", move.to);
		const strength = hasToolPass(owner, "smooth") ? passPower : power;
		const cells = [...state.cells];
		let { left } = state;
		sweep(body, move, brushCells, (index) => {
			const { roughness, lastPass, scuff } = cells[index];
			if (roughness === 0 || lastPass === move.pass) return;
			const taken = math.min(strength, roughness);
			const remaining = roughness - taken;
			cells[index] = { roughness: remaining, lastPass: move.pass, scuff: worn(scuff, state.length, remaining) };
			left -= taken;
		});
		return left < state.left ? { ...state, cells, left } : state;
	},
	progress: ({ total, left }) => math.min(1, (1 - left / total) / MiniGames.completeAt),
	choice: () => ({}),
	task: () => ({ hint: benchHints.buff, tool: "buffer" }),
	look: ({ cells }) => ({ marks: cells.map(({ scuff }) => scuff) }),
};
