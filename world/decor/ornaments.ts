import { ball, box, disc, drum, egg, finished, mirrored, moved, type Pieces, scaled, times, type Triple } from "../kit";
import { eyes, mascot } from "../motifs";
import { candy, GLOW, Hue, SHINY, SOLID } from "../palette";
import type { Art } from "./art";

const WATER = { transparency: 0.6 };

function pot(hex: string): Pieces {
	return [drum(1.4, 1.2, [0, 0.6, 0], hex, SOLID), drum(1.7, 0.35, [0, 1.3, 0], hex)];
}

function onPlinth(hex: string, figure: Pieces): Pieces {
	return [drum(5, 1.4, [0, 0.7, 0], hex, SOLID), moved([0, 1.4, 0], figure)];
}

function fish(at: Triple, hex: string): Pieces {
	return moved(at, [egg([1.2, 0.8, 0.4], [0, 0, 0], hex), egg([0.45, 0.8, 0.2], [0.7, 0, 0], hex)]);
}

function tankStand(hex: string): Pieces {
	return box([9, 2.2, 2.8], [0, 1.1, 0], hex, SOLID);
}

export const ORNAMENTS: Art<"plantPot" | "trashBin" | "statue" | "fishTank"> = {
	"plantPot.basic": (hex) => [
		pot(Hue.peach),
		times(4, (index) =>
			moved([0, 0, 0], egg([0.9, 2.8, 0.35], [0, 2.6, 0.45], hex, { turn: [18, 0, 0] }), 90 * index),
		),
	],
	"plantPot.cute": (hex) => [
		pot(Hue.pink),
		egg([1.3, 2.8, 1.3], [0, 2.5, 0], hex),
		mirrored(egg([0.55, 1.1, 0.55], [0.8, 2.8, 0], hex, { turn: [0, 0, -25] })),
		eyes(0.5, 0.18, [0, 2.8, -0.58]),
		ball(0.55, [0.2, 3.9, 0], Hue.berry),
	],
	"plantPot.premium": (hex) => [
		finished(SHINY, pot(Hue.gold)),
		drum(0.35, 2.6, [0, 2.6, 0], Hue.bark),
		ball(2, [0, 4.6, 0], hex),
		ball(1.3, [0.7, 3.7, -0.2], Hue.blush),
		ball(1.2, [-0.75, 3.9, 0.1], Hue.pink),
	],
	"trashBin.basic": (hex) => [
		drum(1.6, 2, [0, 1, 0], hex, SOLID),
		egg([1.8, 0.7, 1.8], [0, 2, 0], Hue.white),
		ball(0.35, [0, 2.4, 0], hex),
		box([0.6, 0.15, 0.5], [0, 0.2, -0.9], Hue.white),
	],
	"trashBin.cute": (hex) => [
		drum(1.5, 0.5, [0, 0.25, 0], hex, SOLID),
		egg([2, 2.3, 2], [0, 1.2, 0], hex),
		egg([1.2, 0.6, 0.5], [0, 1.4, -0.78], Hue.berry),
		mirrored(ball(0.7, [0.45, 2.25, -0.3], Hue.white)),
		eyes(0.9, 0.25, [0, 2.3, -0.62]),
	],
	"trashBin.premium": (hex) => [
		drum(1.5, 2, [0, 1.3, 0], Hue.white, SOLID),
		egg([1.5, 2.2, 1.5], [0, 2.35, 0], hex),
		disc(0.7, 0.3, [0, 1.5, -0.68], Hue.sky, GLOW),
		times(3, (index) => moved([0, 0, 0], egg([0.25, 1.4, 0.7], [0, 0.7, 0.8], hex), 120 * index)),
	],
	"statue.basic": (hex) => onPlinth(Hue.white, mascot(6.4, hex)),
	"statue.cute": (hex) =>
		onPlinth(Hue.blush, [
			egg([3.2, 3.4, 2.8], [0, 1.6, 0], hex),
			egg([3.3, 2.8, 2.8], [0, 4.2, 0], hex),
			egg([1.3, 1, 0.8], [0, 3.85, -1.25], Hue.cream),
			ball(0.4, [0, 4.05, -1.6], Hue.ink),
			eyes(1.4, 0.3, [0, 4.6, -1.2]),
			mirrored(
				ball(1.2, [1.25, 5.4, 0], hex),
				egg([1, 2, 1], [1.6, 2.1, -0.5], hex, { turn: [20, 0, 25] }),
				egg([1.3, 1.2, 2], [1, 0.6, -1.2], hex),
			),
		]),
	"statue.premium": (hex) =>
		onPlinth(Hue.grape, [
			finished(
				SHINY,
				egg([3.8, 2.2, 2], [0, 2.6, 0], hex),
				mirrored([-0.5, 0.5].map((z) => drum(0.65, 2.2, [1.1, 1.1, z], hex))),
				egg([1.3, 2.6, 1.2], [1.3, 3.9, 0], hex, { turn: [0, 0, -18] }),
				egg([2.2, 1.4, 1.3], [1.95, 5, 0], hex, { turn: [0, 0, -18] }),
			),
			egg([0.35, 2, 0.35], [2.15, 6.2, 0], Hue.white, { ...GLOW, turn: [0, 0, -20] }),
			egg([1, 2.8, 0.8], [0.8, 4.5, 0], Hue.pink, { turn: [0, 0, -22] }),
			egg([0.9, 2.4, 0.8], [-2.1, 2.3, 0], Hue.pink, { turn: [0, 0, -20] }),
			ball(0.28, [1.95, 5.2, -0.56], Hue.ink),
		]),
	"fishTank.basic": (hex) => [
		tankStand(Hue.wood),
		box([8.6, 3.8, 2.4], [0, 4.1, 0], hex, WATER),
		box([8.4, 0.4, 2.2], [0, 2.42, 0], Hue.lemon),
		box([9, 0.35, 2.8], [0, 6.15, 0], Hue.wood),
		mirrored(egg([0.6, 2.6, 0.4], [3.3, 3.7, 0.4], Hue.leaf)),
		fish([-1.8, 4.8, 0], "FF8A3D"),
		fish([0.2, 3.6, -0.3], Hue.coral),
		fish([1.6, 5, 0], Hue.lemon),
	],
	"fishTank.cute": (hex) => [
		tankStand(hex),
		box([9.2, 0.25, 3], [0, 2.2, 0], Hue.white),
		box([9.2, 4, 0.1], [0, 4.3, 1.62], Hue.navy),
		times(3, (index) => {
			const [x, size] = [3 * (index - 1), index === 1 ? 3.2 : 2.6];
			return [
				ball(size, [x, 2.2 + size / 2, 0], Hue.water, { transparency: 0.45 }),
				drum(size / 2, 0.3, [x, 2.1 + size, 0], hex),
				moved(
					[x - 0.2, 2.2 + size / 2, -0.4],
					scaled(size / 2.3, fish([0, 0, 0], [Hue.berry, "FF6A00", Hue.touch][index])),
				),
			];
		}),
	],
	"fishTank.premium": (hex) => [
		tankStand(Hue.navy),
		box([8.6, 5.4, 2.4], [0, 4.9, 0], hex, WATER),
		finished(
			SHINY,
			box([9, 0.4, 2.8], [0, 7.8, 0], Hue.gold),
			mirrored(drum(0.6, 5.4, [4.2, 4.9, -1.1], Hue.gold)),
		),
		times(3, (index) =>
			moved(
				[2.5 * (index - 1), index === 1 ? 6.2 : 5, 0],
				finished(
					GLOW,
					egg([1.7, 1.1, 1.5], [0, 0, 0], candy(index)),
					mirrored(egg([0.22, 2, 0.22], [0.35, -1.1, 0], candy(index))),
				),
			),
		),
	],
};
