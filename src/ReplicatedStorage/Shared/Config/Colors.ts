import { type Catalog, catalog } from "./catalog";

const rows = [
	{ id: "bubblegumPink", hex: "FF8FC7", symbol: "🍬", unlockLevel: 1 },
	{ id: "skyBlue", hex: "7CC8FF", symbol: "💧", unlockLevel: 1 },
	{ id: "lemonYellow", hex: "FFE45C", symbol: "🍋", unlockLevel: 1 },
	{ id: "mintGreen", hex: "7BE0B0", symbol: "🌿", unlockLevel: 1 },
	{ id: "snowWhite", hex: "F7F7FA", symbol: "⛄", unlockLevel: 1 },
	{ id: "lavender", hex: "B9A2FF", symbol: "🔮", unlockLevel: 2 },
	{ id: "peach", hex: "FFB58A", symbol: "🍑", unlockLevel: 2 },
	{ id: "coralRed", hex: "FF6B6B", symbol: "🐠", unlockLevel: 3 },
	{ id: "midnightBlack", hex: "2B2B36", symbol: "🎩", unlockLevel: 3 },
	{ id: "grapePurple", hex: "8A4FD8", symbol: "🍇", unlockLevel: 4 },
	{ id: "oceanTeal", hex: "22B3A6", symbol: "🌊", unlockLevel: 4 },
	{ id: "sunsetOrange", hex: "FF8A3D", symbol: "🍊", unlockLevel: 5 },
	{ id: "babyBlue", hex: "BFE3FF", symbol: "🍼", unlockLevel: 5 },
	{ id: "cherryRed", hex: "D7263D", symbol: "🍎", unlockLevel: 6 },
	{ id: "cream", hex: "FFF3D6", symbol: "🍦", unlockLevel: 6 },
	{ id: "forestGreen", hex: "2E8B57", symbol: "🌲", unlockLevel: 7 },
	{ id: "dustyRose", hex: "D99AA5", symbol: "🌹", unlockLevel: 7 },
	{ id: "navy", hex: "24325F", symbol: "⚓", unlockLevel: 8 },
	{ id: "lilac", hex: "D8B4F8", symbol: "🌸", unlockLevel: 8 },
	{ id: "hotPink", hex: "FF3EA5", symbol: "🎀", unlockLevel: 9 },
	{ id: "charcoal", hex: "4A4A55", symbol: "🎱", unlockLevel: 9 },
	{ id: "cocoaBrown", hex: "8B5A3C", symbol: "🍫", unlockLevel: 10 },
	{ id: "neonLime", hex: "B6FF3B", symbol: "🎾", unlockLevel: 10 },
] as const;

export type ColorId = (typeof rows)[number]["id"];

export interface Color {
	readonly id: ColorId;
	readonly hex: string;
	/** Shown beside the swatch, so that colour is never the only signal. */
	readonly symbol: string;
	readonly unlockLevel: number;
}

export const Colors: Catalog<Color> = catalog<Color>(rows);
