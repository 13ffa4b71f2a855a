import type { Blob } from "shared/CaseBuilder/blobs";
import type { ToolId } from "shared/Config/Bench";
import type { ColorId } from "shared/Config/Colors";
import type { CaseBody, UvRect } from "shared/Config/Devices";
import type { PatternId } from "shared/Config/Patterns";
import type { ShapeId } from "shared/Config/Shapes";
import type { StickerId } from "shared/Config/Stickers";
import type { Text } from "shared/Locale";
import type { Owner } from "shared/Rules/materials";
import type { Point } from "shared/Rules/strokes";
import type { BenchJob, CaseRecipe, PlacedSticker, StepChoice } from "shared/Types";

/** Something in the tray. */
export type Material =
	| { readonly kind: "shape"; readonly id: ShapeId }
	| { readonly kind: "color"; readonly id: ColorId }
	| { readonly kind: "pattern"; readonly id: PatternId }
	| { readonly kind: "sticker"; readonly id: StickerId };

/** A piece of a drag. A pass is one sweep: it starts with a press, or where the drag turns round. */
export interface Rub {
	readonly kind: "rub";
	readonly from: Point;
	readonly to: Point;
	readonly pass: number;
	readonly passStart: Point;
	readonly isPress: boolean;
}

export type Move =
	| Rub
	| { readonly kind: "release" }
	| { readonly kind: "pick"; readonly material: Material }
	| { readonly kind: "shake" }
	| { readonly kind: "adjust"; readonly grow: number; readonly turn: number; readonly isPinch?: boolean }
	| { readonly kind: "delete" }
	| { readonly kind: "done" };

/** Something to be seen, heard and felt. `nudge` points at the tray, and `full` says that no more will fit. */
export type Effect =
	| "spray"
	| "buff"
	| "gloss"
	| "shine"
	| "glitter"
	| "roll"
	| "stamp"
	| "peel"
	| "wipe"
	| "sparkle"
	| "nudge"
	| "full";

/** All that a mini-game knows of the world. */
export interface Workbench {
	readonly job: BenchJob;
	readonly body: CaseBody;
	readonly owner: Owner;
	readonly random: Random;
	readonly react: (effect: Effect, at?: Point) => void;
}

/** What the player is asked to do now. The screen redraws only when one of its fields changes. */
export interface Task {
	readonly hint: Text;
	readonly tool?: ToolId;
	readonly tray?: readonly Material[];
	/** The step ends with DONE, and something is selected that can be resized, turned and deleted. */
	readonly endsWithDone?: boolean;
	readonly canAdjust?: boolean;
	/** In place of the step's own praise word. */
	readonly praise?: Text;
}

export interface Mark extends Blob {
	/** Transparency. */
	readonly fade?: number;
}

/** The work in progress, to be drawn over the case as it was when the step began. */
export interface Look {
	readonly side?: "screen" | "noCase";
	readonly marks?: readonly Mark[];
	/** The recipe's pattern, shown through windows or as a share of its glitter. */
	readonly pattern?: { readonly recipe: CaseRecipe; readonly shown: readonly UvRect[] | number };
	readonly stickers?: readonly PlacedSticker[];
}

/** One step's rules. `play` never changes a state, and returns the same one if the move does nothing. */
export interface MiniGame<State> {
	readonly start: (bench: Workbench) => State;
	readonly play: (state: State, move: Move, bench: Workbench) => State;
	/** The step is finished at 1. */
	readonly progress: (state: State) => number;
	readonly choice: (state: State, bench: Workbench) => StepChoice;
	readonly task: (state: State) => Task;
	readonly look: (state: State, bench: Workbench) => Look;
}
