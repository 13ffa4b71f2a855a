import { atom, type Atom } from "@rbxts/charm";

export interface FeedLine {
	readonly id: number;
	readonly icon: string;
	readonly text: string;
}

export const FEED_SEC = 4;
export const FEED_FADE_SEC = 0.4;
const LINES = 2;
let lastId = 0;

/** Small news in a corner of the HUD, oldest first. */
export const feed: Atom<readonly FeedLine[]> = atom<readonly FeedLine[]>([]);

export function postToFeed(text: string, icon: string): void {
	const id = ++lastId;
	feed((lines) => [...lines.filter((line) => line.id > id - LINES), { id, icon, text }]);
	task.delay(FEED_SEC + FEED_FADE_SEC, () => feed((lines) => lines.filter((line) => line.id !== id)));
}
