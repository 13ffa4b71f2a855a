import type { Finish } from "./kit";

export const Hue = {
	grass: "8EE59B",
	road: "E9E1D6",
	cream: "FFF1E0",
	white: "FFFFFF",
	pink: "FF8FC7",
	blush: "FFC4E0",
	berry: "FF5FA2",
	coral: "FF6B6B",
	peach: "FFB58A",
	touch: "FFD23F",
	lemon: "FFE45C",
	gold: "FFC93C",
	wood: "E0A96D",
	bark: "B57F52",
	leaf: "5CCB7A",
	mint: "7BE0B0",
	teal: "22B3A6",
	sky: "7CC8FF",
	ice: "BFE3FF",
	water: "6FD3F7",
	lavender: "B9A2FF",
	grape: "8A4FD8",
	navy: "24325F",
	ink: "2B2140",
} as const;

export const RAINBOW = [Hue.coral, Hue.peach, Hue.lemon, Hue.mint, Hue.sky, Hue.lavender] as const;

/** The colours of a row of things, round and round. */
export function candy(index: number): string {
	const colours = [Hue.pink, Hue.sky, Hue.lemon, Hue.mint, Hue.lavender];
	return colours[index % colours.size()];
}

export const SOLID: Finish = { solid: true };
export const GLOW: Finish = { material: Enum.Material.Neon };
/** Without the highlight that makes a large curve look like a balloon. */
export const MATTE: Finish = { material: Enum.Material.Plastic };
export const SHINY: Finish = { reflectance: 0.15 };
export const BARRIER: Finish = { name: "Barrier", solid: true, transparency: 1 };
