import { atom, type Atom } from "@rbxts/charm";
import { refusalText } from "shared/Locale/refusals";
import type { Refusal } from "shared/Types";
import { tr } from "./language";

export interface Toast {
	readonly id: number;
	readonly text: string;
	readonly icon: string;
	readonly isRefusal: boolean;
}

const SECONDS = 3;
const MOST_AT_ONCE = 2;
let lastId = 0;

/** Oldest first. */
export const toasts: Atom<readonly Toast[]> = atom<readonly Toast[]>([]);

function show(text: string, icon: string, isRefusal: boolean): void {
	const id = ++lastId;
	toasts((shown) => {
		const others = shown.filter((other) => other.text !== text);
		return [...others.filter((_, index) => index > others.size() - MOST_AT_ONCE), { id, text, icon, isRefusal }];
	});
	task.delay(SECONDS, () => toasts((shown) => shown.filter((other) => other.id !== id)));
}

/** A line that shows for a moment over any screen and takes no input. */
export function toast(text: string, icon = "💡"): void {
	show(text, icon, false);
}

export function toastRefusal(reason: Refusal): void {
	show(tr(refusalText[reason]), "✋", true);
}
