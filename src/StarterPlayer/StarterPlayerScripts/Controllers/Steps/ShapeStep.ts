import { bodyBlob, pill } from "shared/CaseBuilder/blobs";
import { WHITE } from "shared/CaseBuilder/palette";
import type { ShapeId } from "shared/Config/Shapes";
import { benchHints } from "shared/Locale/bench";
import { shapesFor } from "shared/Rules/craft";
import type { Material, MiniGame } from "./MiniGame";

interface State {
	readonly tray: readonly Material[];
	readonly shape?: ShapeId;
}

const PLUS = { long: 0.6, thick: 0.16 };

export const ShapeStep: MiniGame<State> = {
	start: ({ job }) => ({ tray: shapesFor(job).map((id) => ({ kind: "shape", id })) }),
	play: (state, move) =>
		move.kind === "pick" && move.material.kind === "shape" ? { ...state, shape: move.material.id } : state,
	progress: ({ shape }) => (shape === undefined ? 0 : 1),
	choice: ({ shape }) => ({ shape }),
	task: ({ tray }) => ({ hint: benchHints.pickShape, tray }),
	look: (_, { body }) => {
		const outline = bodyBlob(body, WHITE);
		return {
			side: "noCase",
			marks: [
				{ ...outline, fade: 0.5 },
				pill(outline.x, outline.y, PLUS.long, PLUS.thick, WHITE),
				pill(outline.x, outline.y, PLUS.thick, PLUS.long, WHITE),
			],
		};
	},
};
