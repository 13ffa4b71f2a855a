import { ball, box, disc, egg, mirrored, type Pieces, times } from "../kit";
import { cheeks, eyes, heart, sparkle } from "../motifs";
import { GLOW, Hue, RAINBOW } from "../palette";
import type { Art } from "./art";

/** The wall is at z = 0. */
function picture(canvas: string, ...subject: Pieces[]): Pieces {
	return [box([6, 4.2, 0.25], [0, 0, -0.13], Hue.wood), box([5.4, 3.6, 0.1], [0, 0, -0.27], canvas), subject];
}

export const WALL_HANGINGS: Art<"wallArt" | "neonSign"> = {
	"wallArt.sunrise": (hex) =>
		picture(
			hex,
			disc(1.8, 0.1, [-0.4, 0.2, -0.33], Hue.lemon),
			egg([3.4, 1.8, 0.3], [0.95, -0.8, -0.4], Hue.leaf),
			egg([3.2, 1.4, 0.3], [-1.05, -1, -0.45], Hue.mint),
			box([5.4, 0.8, 0.3], [0, -1.4, -0.47], Hue.mint),
		),
	"wallArt.heart": (hex) =>
		picture(Hue.cream, heart(2.8, 0.15, [0, -0.1, -0.36], hex), mirrored(sparkle(0.9, [2, 0.9, -0.36], Hue.gold))),
	"wallArt.flowers": (hex) =>
		picture(
			Hue.sky,
			times(3, (index) => {
				const [x, y] = [1.7 * (index - 1), index === 1 ? 0.7 : 0];
				return [
					box([0.15, 1.8 + y, 0.1], [x, (y - 1.8) / 2, -0.33], Hue.leaf),
					disc(1.4, 0.1, [x, y, -0.38], Hue.white),
					disc(0.6, 0.1, [x, y, -0.43], hex),
				];
			}),
		),
	"wallArt.rainbow": (hex) =>
		picture(
			Hue.ice,
			[RAINBOW[0], RAINBOW[2], RAINBOW[3], hex].map((band, index) =>
				disc(3.4 - 0.65 * index, 0.1, [0, -0.05, -0.32 - 0.04 * index], band),
			),
			box([5.4, 1.3, 0.2], [0, -1.15, -0.45], Hue.white),
			mirrored(disc(1.6, 0.2, [1.6, -0.6, -0.45], Hue.white)),
		),
	"wallArt.kitty": (hex) =>
		picture(
			hex,
			egg([3.2, 2.4, 0.3], [0, -0.3, -0.36], Hue.white),
			mirrored(box([1, 1, 0.1], [0.95, 0.7, -0.34], Hue.white, { turn: [0, 0, 20] })),
			eyes(1.2, 0.3, [0, -0.2, -0.5]),
			cheeks(2, 0.45, [0, -0.65, -0.46]),
		),
	"wallArt.space": (hex) =>
		picture(
			hex,
			disc(2, 0.1, [0.4, 0, -0.34], Hue.peach),
			egg([3.6, 0.4, 0.2], [0.4, 0, -0.42], Hue.lavender, { turn: [0, 0, 18] }),
			sparkle(0.9, [-1.9, 0.9, -0.34], Hue.lemon, GLOW),
			ball(0.5, [-1.6, -1, -0.3], Hue.ice),
		),
	"neonSign.glowbug": (hex) => [
		disc(4, 0.2, [0, 0, -0.1], Hue.navy),
		heart(3, 0.15, [0, -0.15, -0.27], hex, GLOW),
		heart(2.3, 0.15, [0, -0.12, -0.33], Hue.navy),
		sparkle(1.1, [0, -0.1, -0.42], Hue.sky, GLOW),
	],
};
