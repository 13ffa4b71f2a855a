import { bodyBlob, slab } from "shared/CaseBuilder/blobs";
import { against, paint, WHITE } from "shared/CaseBuilder/palette";
import { MiniGames } from "shared/Config/Bench";
import type { ColorId } from "shared/Config/Colors";
import type { CaseBody } from "shared/Config/Devices";
import { benchHints } from "shared/Locale/bench";
import { hasToolPass } from "shared/Rules/craft";
import { CELL_COUNT, cellCentre, cellSize, isOnCase, keepInside, sweep } from "./grid";
import { COLOR_TRAY } from "./materials";
import type { Mark, MiniGame } from "./MiniGame";

interface State {
	readonly color?: ColorId;
	/** In the order in which they were painted. */
	readonly cells: readonly number[];
	/** One for each of those. Picking another colour recolours them all, so no work is lost. */
	readonly splats: readonly Mark[];
}

/** Pale paint would not show on the white blank, so it gets a grey undercoat. */
const PRIMER = Color3.fromHex("D8D5E2");
/** Neighbouring splats overlap into one coat. */
const SPLAT_GROWTH = 1.55;

function splatAt(body: CaseBody, cell: number, color: Color3): Mark {
	const size = cellSize(body).mul(SPLAT_GROWTH);
	const radius = math.min(size.X, size.Y) / 2;
	// A long cell's splat is a capsule, which is inside the case if both of its round ends are.
	const reach = new Vector2(size.X / 2 - radius, size.Y / 2 - radius);
	const centre = cellCentre(body, cell);
	const [near, far] = [keepInside(body, centre.sub(reach), radius), keepInside(body, centre.add(reach), radius)];
	const [middle, core] = [near.add(far).div(2), far.sub(near)];
	const turn = math.deg(math.atan2(core.Y, core.X));
	return { ...slab(middle.X, middle.Y, core.Magnitude + 2 * radius, 2 * radius, radius, color), turn };
}

export const PaintStep: MiniGame<State> = {
	start: () => ({ cells: [], splats: [] }),
	play: (state, move, { body, owner, react }) => {
		if (move.kind === "pick" && move.material.kind === "color" && move.material.id !== state.color) {
			const color = paint(move.material.id);
			return { ...state, color: move.material.id, splats: state.splats.map((splat) => ({ ...splat, color })) };
		}
		if (move.kind !== "rub") return state;
		if (state.color === undefined) {
			if (move.isPress) react("nudge");
			return state;
		}
		if (isOnCase(move.to)) react("spray", move.to);
		const { brushCells, passBrushCells } = MiniGames.paint;
		const [cells, splats, color] = [[...state.cells], [...state.splats], paint(state.color)];
		sweep(body, move, hasToolPass(owner, "paint") ? passBrushCells : brushCells, (cell) => {
			if (cells.includes(cell)) return;
			cells.push(cell);
			splats.push(splatAt(body, cell, color));
		});
		return cells.size() > state.cells.size() ? { ...state, cells, splats } : state;
	},
	progress: ({ cells }) => math.min(1, cells.size() / CELL_COUNT / MiniGames.completeAt),
	choice: ({ color }) => ({ color }),
	task: ({ color }) =>
		color === undefined
			? { hint: benchHints.pickColor, tray: COLOR_TRAY }
			: { hint: benchHints.spray, tray: COLOR_TRAY, tool: "spray" },
	look: ({ color, splats }, { body }) => {
		const isPale = color !== undefined && against(WHITE, paint(color)) !== paint(color);
		return { marks: [{ ...bodyBlob(body, PRIMER), fade: isPale ? 0 : 1 }, ...splats] };
	},
};
