import { atom, type Atom, computed, type Getter } from "@rbxts/charm";
import { isProfileLoaded } from "./player";
import { hasOwnSnapshot } from "./shops";

export const LOADING_REASONS = ["profile", "plot", "snapshot", "streaming"] as const;
export type LoadingReason = (typeof LOADING_REASONS)[number];

/** The character has been put on the player's own plot. */
export const isOnPlot: Atom<boolean> = atom(false);
/** There is ground under it. */
export const isStreamedIn: Atom<boolean> = atom(false);

const IS_DONE: Readonly<Record<LoadingReason, Getter<boolean>>> = {
	profile: isProfileLoaded,
	plot: isOnPlot,
	snapshot: hasOwnSnapshot,
	streaming: isStreamedIn,
};

export const pendingReasons: Getter<readonly LoadingReason[]> = computed(() =>
	LOADING_REASONS.filter((reason) => !IS_DONE[reason]()),
);
