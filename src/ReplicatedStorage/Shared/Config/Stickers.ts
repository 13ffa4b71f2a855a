import { type Catalog, catalog } from "./catalog";

const rows = [
	{ id: "strawberry", emoji: "🍓", unlockLevel: 4 },
	{ id: "bubbleTea", emoji: "🥤", unlockLevel: 4 },
	{ id: "donut", emoji: "🍩", unlockLevel: 4 },
	{ id: "cherry", emoji: "🍒", unlockLevel: 4 },
	{ id: "bunny", emoji: "🐰", unlockLevel: 4 },
	{ id: "kitty", emoji: "🐱", unlockLevel: 4 },
	{ id: "bear", emoji: "🐻", unlockLevel: 4 },
	{ id: "rainbow", emoji: "🌈", unlockLevel: 4 },
	{ id: "cloud", emoji: "⛅", unlockLevel: 4 },
	{ id: "star", emoji: "⭐", unlockLevel: 4 },
	{ id: "heart", emoji: "💖", unlockLevel: 4 },
	{ id: "smiley", emoji: "😊", unlockLevel: 4 },
	{ id: "planet", emoji: "🌍", unlockLevel: 6 },
	{ id: "rocket", emoji: "🚀", unlockLevel: 6 },
	{ id: "alien", emoji: "👽", unlockLevel: 6 },
	{ id: "moon", emoji: "🌙", unlockLevel: 6 },
	{ id: "butterfly", emoji: "🦋", unlockLevel: 8 },
	{ id: "daisy", emoji: "🌼", unlockLevel: 8 },
	{ id: "sparkle", emoji: "✨", unlockLevel: 8 },
	{ id: "lightning", emoji: "⚡", unlockLevel: 8 },
	{ id: "crown", emoji: "👑", unlockLevel: 10 },
	{ id: "diamond", emoji: "💎", unlockLevel: 10 },
	{ id: "sunglasses", emoji: "😎", unlockLevel: 10 },
	{ id: "goldStar", emoji: "🌟", unlockLevel: 10 },
	{ id: "unicorn", emoji: "🦄", unlockLevel: 1, reward: "login" },
	{ id: "launchStar", emoji: "💫", unlockLevel: 1, reward: "code" },
] as const;

export type StickerId = (typeof rows)[number]["id"];

export interface Sticker {
	readonly id: StickerId;
	readonly emoji: string;
	readonly unlockLevel: number;
	/** How a sticker that no level unlocks is earned. */
	readonly reward?: "login" | "code";
}

export const Stickers: Catalog<Sticker> = catalog<Sticker>(rows);

export const StickerLimits = {
	count: 3,
	vipCount: 5,
	minScale: 0.6,
	maxScale: 1.4,
	/** Position and scale are stored in hundredths, and the turn in whole degrees. */
	precision: 100,
} as const;
