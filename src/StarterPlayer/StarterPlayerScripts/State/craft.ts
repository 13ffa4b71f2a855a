import { atom, type Atom } from "@rbxts/charm";
import type { Area, Pointer } from "client/Controllers/InputController";
import type { Task } from "client/Controllers/Steps";
import type { Text } from "shared/Locale";
import type { BenchJob, StepChoice } from "shared/Types";

/** From the moment the case is picked up to the end of its finale. */
export const isAtBench: Atom<boolean> = atom(false);

/** The job as the bench shows it. It trails the server's by a praise word, and outlasts it by the finale. */
export const shownJob: Atom<BenchJob | undefined> = atom<BenchJob>();

/** Undefined in the finale. */
export const stepTask: Atom<Task | undefined> = atom<Task | undefined>(
	undefined,
	(a, b) => a?.hint === b?.hint && a?.tray === b?.tray,
);

function chosenIds({ shape, color, pattern, stickers = [] }: StepChoice): string {
	const stickerIds = stickers.map(({ id }) => id).sort();
	return `${shape} ${color} ${pattern} ${stickerIds.join()}`;
}

/** What has been picked in this step. Moving a sticker does not change it. */
export const stepChoice: Atom<StepChoice> = atom<StepChoice>({}, (a, b) => chosenIds(a) === chosenIds(b));

export const stepProgress: Atom<number> = atom(0);
export const canUndo: Atom<boolean> = atom(false);

/** The gamepad's place in the tray. */
export const trayIndex: Atom<number> = atom(0);

/** Counts the times that the player reached for the case before picking from the tray. */
export const trayNudges: Atom<number> = atom(0);

export const toolPointer: Atom<Pointer | undefined> = atom<Pointer>();

/** The share of the target time that is left. */
export const speedLeft: Atom<number> = atom(1);

export const praiseWord: Atom<Text | undefined> = atom<Text>();

export type FinaleBeat = "turnItOn" | "lit" | "spin" | "allDone";

export const finaleBeat: Atom<FinaleBeat | undefined> = atom<FinaleBeat>();

/** Where the back of the case is on the screen. */
export const caseArea: Atom<Area> = atom<Area>({ x: 0, y: 0, width: 1, height: 1 });
