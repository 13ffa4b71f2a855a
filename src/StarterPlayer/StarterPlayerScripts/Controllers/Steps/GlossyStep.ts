import { pill } from "shared/CaseBuilder/blobs";
import { WHITE } from "shared/CaseBuilder/palette";
import { MiniGames } from "shared/Config/Bench";
import type { CaseBody } from "shared/Config/Devices";
import { benchHints } from "shared/Locale/bench";
import { isOnCase, keepInside, spanOf } from "./grid";
import type { Mark, MiniGame } from "./MiniGame";

interface Streak {
	readonly u: number;
	readonly top: number;
	readonly bottom: number;
}

interface State {
	readonly done: readonly Streak[];
	/** The stroke being made, which is too short to count so far. */
	readonly wet?: Streak;
	readonly countedPass?: number;
}

const { strokes, minLength } = MiniGames.glossy;
const STREAK_WIDTH = 0.26;

function markOf(body: CaseBody, { u, top, bottom }: Streak, fade: number): Mark {
	const width = STREAK_WIDTH * body.width;
	const [upper, lower] = [top, bottom].map((v) =>
		keepInside(body, new Vector2(u * body.width, v * body.height), width / 2),
	);
	return { ...pill((upper.X + lower.X) / 2, (upper.Y + lower.Y) / 2, width, lower.Y - upper.Y + width, WHITE), fade };
}

export const GlossyStep: MiniGame<State> = {
	start: () => ({ done: [] }),
	play: (state, move, { react }) => {
		if (move.kind === "release" && state.wet) return { done: state.done };
		if (move.kind !== "rub" || move.pass === state.countedPass || !isOnCase({ u: move.to.u, v: 0.5 })) return state;
		react("gloss", move.to);
		const [top, bottom] = spanOf(move, "v");
		if (bottom - top < minLength) return { done: state.done, wet: { u: move.to.u, top, bottom } };
		react("shine", move.to);
		return { done: [...state.done, { u: move.to.u, top: 0, bottom: 1 }], countedPass: move.pass };
	},
	progress: ({ done, wet }) => math.min(1, (done.size() + (wet ? wet.bottom - wet.top : 0)) / strokes),
	choice: () => ({}),
	task: () => ({ hint: benchHints.gloss, tool: "gloss" }),
	look: ({ done, wet }, { body }) => {
		const marks = done.map((streak) => markOf(body, streak, 0.6));
		if (wet) marks.push(markOf(body, wet, 0.45));
		return { marks };
	},
};
