import { atom, type Atom } from "@rbxts/charm";

export interface ShownPrompt {
	readonly prompt: ProximityPrompt;
	readonly action: string;
	readonly object: string;
}

/** The prompt that the interact key would trigger. All share that key, so Roblox shows one at most. */
export const shownPrompt: Atom<ShownPrompt | undefined> = atom<ShownPrompt>();

export function triggerPrompt(): void {
	const prompt = shownPrompt()?.prompt;
	prompt?.InputHoldBegin();
	prompt?.InputHoldEnd();
}
