import { dot } from "shared/CaseBuilder/blobs";
import { GOLD } from "shared/CaseBuilder/palette";
import { MiniGames } from "shared/Config/Bench";
import type { CaseBody } from "shared/Config/Devices";
import { type StickerId, StickerLimits } from "shared/Config/Stickers";
import { benchHints } from "shared/Locale/bench";
import { fitSticker } from "shared/Rules/fitSticker";
import { stickerLimit } from "shared/Rules/materials";
import type { Point } from "shared/Rules/strokes";
import type { PlacedSticker } from "shared/Types";
import { STICKER_TRAY } from "./materials";
import type { MiniGame, Workbench } from "./MiniGame";

interface State {
	/** As a recipe holds them. The last is on top, and is the selected one. */
	readonly stickers: readonly PlacedSticker[];
	/** Where the player is pulling the selected one, unrounded and maybe out of bounds. */
	readonly pulled?: PlacedSticker;
	/** Two fingers size and turn a sticker without dragging it. */
	readonly isPinched?: boolean;
	readonly isDone?: boolean;
}

/** A new sticker lands on the emptiest of these. */
const LANDINGS: readonly Point[] = [
	{ u: 0.5, v: 0.55 },
	{ u: 0.3, v: 0.8 },
	{ u: 0.75, v: 0.3 },
	{ u: 0.72, v: 0.78 },
	{ u: 0.25, v: 0.42 },
];
const HALO_GROWTH = 1.2;

function studsBetween(body: CaseBody, a: Point, b: Point): number {
	return new Vector2((a.u - b.u) * body.width, (a.v - b.v) * body.height).Magnitude;
}

function selectedOf({ stickers }: State): PlacedSticker | undefined {
	return stickers[stickers.size() - 1];
}

function land({ stickers }: State, id: StickerId, { body, job, react }: Workbench): State {
	const roomAt = (at: Point): number =>
		math.min(math.huge, ...stickers.map((other) => studsBetween(body, at, other)));
	const spot = LANDINGS.reduce((best, at) => (roomAt(at) > roomAt(best) ? at : best));
	const sticker = fitSticker(job.recipe.device, { id, ...spot, s: 1, r: 0 });
	react("stamp", sticker);
	return { stickers: [...stickers, sticker] };
}

/** A press that misses every sticker keeps the selection, so a finger can drag one without hiding it. */
function grab(state: State, at: Point, { body }: Workbench): State {
	const reach = (sticker: PlacedSticker): number =>
		math.max((sticker.s * body.stickerSize) / 2, MiniGames.sticker.minGrabStuds);
	const hit = state.stickers.filter((sticker) => studsBetween(body, at, sticker) <= reach(sticker)).pop();
	if (!hit || hit === selectedOf(state)) return state;
	return { stickers: [...state.stickers.filter((sticker) => sticker !== hit), hit] };
}

function pull(state: State, pulled: PlacedSticker, { job }: Workbench): State {
	const stickers = [...state.stickers];
	stickers[stickers.size() - 1] = fitSticker(job.recipe.device, pulled);
	return { ...state, stickers, pulled };
}

export const StickerStep: MiniGame<State> = {
	start: () => ({ stickers: [] }),
	play: (state, move, bench) => {
		if (move.kind === "done") return { stickers: state.stickers, isDone: true };
		if (move.kind === "pick" && move.material.kind === "sticker") {
			if (state.stickers.size() < stickerLimit(bench.owner)) return land(state, move.material.id, bench);
			bench.react("full");
		}
		const selected = state.pulled ?? selectedOf(state);
		if (!selected) {
			if (move.kind === "rub" && move.isPress) bench.react("nudge");
			return state;
		}
		if (move.kind === "rub" && !state.isPinched) {
			if (move.isPress) return grab(state, move.to, bench);
			const [u, v] = [selected.u + move.to.u - move.from.u, selected.v + move.to.v - move.from.v];
			return pull(state, { ...selected, u, v }, bench);
		}
		if (move.kind === "adjust") {
			const s = math.clamp(selected.s + move.grow, StickerLimits.minScale, StickerLimits.maxScale);
			return pull({ ...state, isPinched: move.isPinch }, { ...selected, s, r: selected.r + move.turn }, bench);
		}
		if (move.kind === "release" && state.pulled) {
			bench.react("stamp", selectedOf(state));
			return { stickers: state.stickers };
		}
		if (move.kind !== "delete") return state;
		bench.react("peel", selectedOf(state));
		return { stickers: state.stickers.filter((sticker) => sticker !== selectedOf(state)) };
	},
	progress: ({ isDone }) => (isDone ? 1 : 0),
	choice: ({ stickers }) => ({ stickers }),
	task: ({ stickers }) =>
		stickers.isEmpty()
			? { hint: benchHints.pickSticker, tray: STICKER_TRAY, endsWithDone: true }
			: { hint: benchHints.arrange, tray: STICKER_TRAY, endsWithDone: true, tool: "hand", canAdjust: true },
	look: (state, { body }) => {
		const selected = selectedOf(state);
		const halo =
			selected &&
			dot(selected.u * body.width, selected.v * body.height, selected.s * body.stickerSize * HALO_GROWTH, GOLD);
		return { stickers: state.stickers, marks: halo ? [halo] : [] };
	},
};
