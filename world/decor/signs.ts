import { OVERHEAD, SIGN_BOARD } from "shared/ShopPlan";
import { ball, box, disc, drum, egg, finished, mirrored, type Pieces, rod, times } from "../kit";
import { bunnyEars, capsule, heart, sparkle } from "../motifs";
import { GLOW, Hue, RAINBOW, SHINY } from "../palette";
import type { Art } from "./art";

function sign(hex: string, ...surround: Pieces[]): Pieces {
	return [
		box([17, 4, 0.2], [0, 0, -1.18], hex, { name: SIGN_BOARD, shadowless: true }),
		finished({ name: OVERHEAD, shadowless: true }, surround),
	];
}

function rounded(hex: string, ...ornaments: Pieces[]): Pieces {
	return sign(hex, capsule([20, 5.4, 0.9], [0, 0, -0.65], hex), ornaments);
}

function squared(hex: string, ...ornaments: Pieces[]): Pieces {
	return sign(hex, box([18.4, 5.4, 0.9], [0, 0, -0.65], hex), ornaments);
}

export const SIGNS: Art<"sign"> = {
	"sign.classic": (hex) => rounded(hex, bunnyEars(4.4, 5, [0, 2.6, -0.6], hex)),
	"sign.wooden": (hex) =>
		squared(
			hex,
			mirrored(
				egg([4.4, 2, 1.6], [7.4, 2.7, -0.9], Hue.leaf),
				ball(1.2, [8.2, 3, -1.6], Hue.pink),
				ball(1, [6.6, 3.2, -1.5], Hue.lemon),
			),
		),
	"sign.cloud": (hex) =>
		rounded(
			hex,
			disc(7, 0.9, [0, 2.2, -0.6], hex),
			mirrored(disc(5.4, 0.9, [5, 1.9, -0.6], hex)),
			disc(4, 0.4, [8.4, 3.2, -0.2], Hue.lemon),
		),
	"sign.candy": (hex) =>
		squared(
			hex,
			mirrored(
				drum(0.5, 5.4, [9.5, 0, -0.7], Hue.white),
				times(3, (ring) =>
					disc(4.4 - 1.5 * ring, 0.8 + 0.15 * ring, [9.6, 4, -0.8], ring === 1 ? Hue.white : hex),
				),
			),
		),
	"sign.kitty": (hex) =>
		rounded(
			hex,
			mirrored(
				box([3.4, 3.4, 0.8], [6, 2.6, -0.6], hex, { turn: [0, 0, 45] }),
				box([1.2, 1.2, 0.2], [6, 3.6, -1.05], Hue.pink, { turn: [0, 0, 45] }),
				[-1, 1].map((side) =>
					box([3, 0.2, 0.2], [10.3, 0.6 * side, -1.15], Hue.ink, { turn: [0, 0, 14 * side] }),
				),
			),
		),
	"sign.rainbow": (hex) =>
		squared(
			hex,
			RAINBOW.map((band, index) =>
				egg([16 - 1.9 * index, 10.4 - 1.3 * index, 0.3], [0, 2.6, -0.2 - 0.13 * index], band),
			),
			mirrored(egg([5, 2.6, 1.6], [7.4, 3, -0.9], Hue.white)),
		),
	"sign.neon": (hex) =>
		squared(
			Hue.navy,
			[-2.4, 2.4].map((y) => rod(0.3, 17.8, [0, y, -1.15], hex, GLOW)),
			mirrored(drum(0.3, 4.8, [8.8, 0, -1.2], Hue.sky, GLOW)),
			heart(3.6, 0.6, [0, 4, -0.6], hex, GLOW),
		),
	"sign.marquee": (hex) =>
		squared(
			hex,
			times(7, (index) => ball(0.9, [2.7 * (index - 3), 2.6, -1.1], Hue.lemon, GLOW)),
			sparkle(4, [0, 4.6, -0.6], Hue.gold),
		),
	"sign.gold": (hex) =>
		rounded(
			hex,
			times(3, (index) => [
				box([2.4, 2.4, 0.8], [2.6 * (index - 1), index === 1 ? 3.6 : 3, -0.6], hex, {
					...SHINY,
					turn: [0, 0, 45],
				}),
				ball(1, [2.6 * (index - 1), index === 1 ? 5.5 : 4.9, -0.6], Hue.berry),
			]),
		),
};
