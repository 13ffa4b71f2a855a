import { MiniGames } from "shared/Config/Bench";
import type { ColorId } from "shared/Config/Colors";
import type { UvRect } from "shared/Config/Devices";
import { type PatternId, Patterns } from "shared/Config/Patterns";
import { benchHints, praiseWords } from "shared/Locale/bench";
import { isOnCase, spanOf } from "./grid";
import { COLOR_TRAY, PATTERN_TRAY } from "./materials";
import type { Material, MiniGame, Rub, Workbench } from "./MiniGame";

interface State {
	readonly pattern?: PatternId;
	readonly color?: ColorId;
	readonly tray: readonly Material[];
	readonly shakes: number;
	/** What the roller has shown of each band, from the top. */
	readonly bands: readonly UvRect[];
	readonly countedPass?: number;
}

const { strokes, minLength } = MiniGames.roller;

const BARE_BANDS: UvRect[] = [];
for (const band of $range(0, strokes - 1)) {
	BARE_BANDS.push({ left: 0, right: 0, top: band / strokes, bottom: (band + 1) / strokes });
}
const START: State = { tray: PATTERN_TRAY, shakes: 0, bands: BARE_BANDS };

function toolOf({ pattern, color }: State): "glitter" | "roller" | undefined {
	const tool = pattern !== undefined ? Patterns.byId[pattern].tool : undefined;
	return tool === "roller" && color === undefined ? undefined : tool;
}

/** A rolled pattern swaps the tray for the colours, and stays at its head as the way back. */
function pick(state: State, material: Material): State {
	if (material.kind === "color") return { ...state, color: material.id };
	if (material.kind !== "pattern") return state;
	if (Patterns.byId[material.id].tool === "glitter") return { ...state, pattern: material.id, color: undefined };
	if (state.tray !== PATTERN_TRAY) return START;
	return { ...START, pattern: material.id, tray: [material, ...COLOR_TRAY] };
}

function widthOf({ left, right }: UvRect): number {
	return right - left;
}

/** A stroke goes to the nearest band that is not finished, so that any three strokes will do. */
function roll(state: State, rub: Rub, { react }: Workbench): State {
	const { v } = rub.to;
	if (rub.pass === state.countedPass || !isOnCase({ u: 0.5, v })) return state;
	react("roll", rub.to);
	const distanceTo = ({ top, bottom }: UvRect): number => math.abs((top + bottom) / 2 - v);
	const [nearest] = state.bands.filter((band) => widthOf(band) < 1).sort((a, b) => distanceTo(a) < distanceTo(b));
	const [left, right] = spanOf(rub, "u");
	if (right - left <= widthOf(nearest)) return state;
	const isDone = right - left >= minLength;
	if (isDone) react("shine", rub.to);
	const shown = isDone ? { ...nearest, left: 0, right: 1 } : { ...nearest, left, right };
	const bands = state.bands.map((band) => (band === nearest ? shown : band));
	return { ...state, bands, countedPass: isDone ? rub.pass : undefined };
}

function glitterShare({ shakes }: State): number {
	return shakes * MiniGames.glitter.perShake;
}

export const PatternStep: MiniGame<State> = {
	start: () => START,
	play: (state, move, bench) => {
		if (move.kind === "pick") return pick(state, move.material);
		const tool = toolOf(state);
		const rub = move.kind === "rub" ? move : undefined;
		if (tool === undefined && rub?.isPress) bench.react("nudge");
		if (tool === "roller" && rub) return roll(state, rub, bench);
		const isShake = move.kind === "shake" || (rub !== undefined && rub.pass !== state.countedPass);
		if (tool !== "glitter" || !isShake) return state;
		bench.react("glitter", rub?.to);
		return { ...state, shakes: state.shakes + 1, countedPass: rub?.pass };
	},
	progress: (state) =>
		toolOf(state) === "glitter"
			? math.min(1, glitterShare(state) / MiniGames.completeAt)
			: state.bands.reduce((total, band) => total + widthOf(band), 0) / strokes,
	choice: ({ pattern, color }) => ({ pattern, color }),
	task: (state) => {
		const { tray } = state;
		const tool = toolOf(state);
		if (tool === "glitter") return { hint: benchHints.glitter, tray, tool };
		if (tool === "roller") return { hint: benchHints.roll, tray, tool, praise: praiseWords.roller };
		return { hint: state.pattern === undefined ? benchHints.pickPattern : benchHints.pickColor, tray };
	},
	look: (state, { job }) => {
		const tool = toolOf(state);
		if (tool === undefined) return {};
		const recipe = { ...job.recipe, pattern: state.pattern, patternColor: state.color };
		return { pattern: { recipe, shown: tool === "glitter" ? glitterShare(state) : state.bands } };
	},
};
