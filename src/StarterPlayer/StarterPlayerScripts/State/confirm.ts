import { atom, type Atom, computed, type Getter } from "@rbxts/charm";
import type { ItemId } from "shared/Config/Monetization";
import { playerState } from "./player";
import { toastRefusal } from "./toasts";

export interface Question {
	readonly text: string;
	/** The price, if saying yes spends gems. */
	readonly gems?: number;
	/** What is on offer, if saying yes opens a Robux prompt. */
	readonly item?: ItemId;
	readonly onYes: () => void;
}

/** The dialog that is up, over any screen. */
export const question: Atom<Question | undefined> = atom<Question>();

export const isConfirming: Getter<boolean> = computed(() => question() !== undefined);

/** Gems are never spent without asking first. */
export function confirmGems(text: string, gems: number, onYes: () => void): void {
	if (playerState().gems < gems) toastRefusal("notEnoughGems");
	else question({ text, gems, onYes });
}

export function answerQuestion(isYes: boolean): void {
	const asked = question();
	question(undefined);
	if (isYes) asked?.onYes();
}
