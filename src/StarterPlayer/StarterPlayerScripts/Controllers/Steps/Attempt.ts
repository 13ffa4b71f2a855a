import { MiniGames } from "shared/Config/Bench";
import type { StepChoice } from "shared/Types";
import type { Look, MiniGame, Move, Task, Workbench } from "./MiniGame";

/** One step being played. */
export interface Attempt {
	/** Returns whether the move changed anything. */
	readonly play: (move: Move) => boolean;
	/** Takes back the last stroke, pick or adjustment. */
	readonly undo: () => boolean;
	readonly canUndo: () => boolean;
	readonly progress: () => number;
	readonly choice: () => StepChoice;
	readonly task: () => Task;
	readonly look: () => Look;
}

function continuesAction(move: Move, last?: Move): boolean {
	if (move.kind === "rub") return !move.isPress;
	return move.kind === "release" || (move.kind === "adjust" && (move.isPinch ?? last?.kind === "adjust"));
}

/** Holds a mini-game's state, and adds what all of them share: undo, and standing still once finished. */
export function attempt<State>(rules: MiniGame<State>, bench: Workbench): Attempt {
	let state = rules.start(bench);
	let beforeAction = state;
	let checkpoint: State | undefined;
	let lastMove: Move | undefined;
	let undosLeft: number = MiniGames.undosPerStep;
	const isFinished = (): boolean => rules.progress(state) >= 1;
	const canUndo = (): boolean => undosLeft > 0 && checkpoint !== undefined && !isFinished();

	return {
		play: (move) => {
			if (isFinished()) return false;
			if (!continuesAction(move, lastMove)) beforeAction = state;
			lastMove = move;
			const before = state;
			state = rules.play(state, move, bench);
			if (state !== before) checkpoint = beforeAction;
			return state !== before;
		},
		undo: () => {
			if (!canUndo()) return false;
			state = beforeAction = checkpoint!;
			checkpoint = undefined;
			undosLeft -= 1;
			return true;
		},
		canUndo,
		progress: () => rules.progress(state),
		choice: () => rules.choice(state, bench),
		task: () => rules.task(state),
		look: () => rules.look(state, bench),
	};
}
