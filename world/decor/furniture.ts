import { ball, box, drum, egg, mirrored, moved, type Pieces, rod, times } from "../kit";
import { bunnyEars, eyes, heart } from "../motifs";
import { candy, Hue, SHINY, SOLID } from "../palette";
import type { Art } from "./art";

function ring(count: number, make: (index: number) => Pieces): Pieces {
	return times(count, (index) => moved([0, 0, 0], make(index), (360 * index) / count));
}

function sofa(hex: string, cushion: string): Pieces {
	return [
		box([5, 1.2, 2.4], [0, 0.6, 0], hex, SOLID),
		egg([4.8, 0.9, 2.3], [0, 1.25, -0.1], cushion),
		mirrored(egg([1.1, 2.3, 2.6], [2.45, 1.15, 0], hex)),
	];
}

export const FURNITURE: Art<"stool" | "table" | "sofa" | "lounge"> = {
	"stool.basic": (hex) => [
		drum(2, 0.4, [0, 1.6, 0], hex, SOLID),
		ring(3, () => drum(0.35, 1.5, [0, 0.74, 0.6], Hue.bark, { turn: [-10, 0, 0] })),
	],
	"stool.cute": (hex) => [
		drum(1.2, 1.3, [0, 0.65, 0], Hue.cream, SOLID),
		egg([2.5, 1.3, 2.5], [0, 1.5, 0], hex),
		ring(4, () => egg([0.6, 0.3, 0.6], [0, 1.93, -0.72], Hue.white, { turn: [-24, 0, 0] })),
	],
	"stool.premium": (hex) => [
		drum(2.3, 0.3, [0, 0.15, 0], Hue.gold, SHINY),
		drum(2.1, 1.1, [0, 0.85, 0], hex, SOLID),
		drum(2.3, 0.2, [0, 1.4, 0], Hue.gold, SHINY),
		egg([2.2, 0.9, 2.2], [0, 1.55, 0], hex),
		ball(0.4, [0, 1.95, 0], Hue.gold, SHINY),
	],
	"table.basic": (hex) => [
		box([3.8, 0.3, 3.8], [0, 2.4, 0], hex, SOLID),
		box([2.6, 0.06, 2.6], [0, 2.58, 0], Hue.coral, { turn: [0, 45, 0] }),
		mirrored(box([0.4, 2.25, 3], [1.4, 1.13, 0], Hue.bark)),
		drum(0.6, 0.8, [0, 3, 0], Hue.white),
		ball(0.8, [0, 3.6, 0], Hue.lemon),
	],
	"table.cute": (hex) => [
		drum(2.2, 0.3, [0, 0.15, 0], Hue.white),
		drum(0.6, 2, [0, 1.2, 0], Hue.white, SOLID),
		egg([4.4, 1.2, 4.4], [0, 2.3, 0], Hue.wood),
		egg([4.1, 0.9, 4.1], [0, 2.6, 0], hex),
		drum(1.2, 0.1, [0, 3.02, 0], Hue.bark),
		ring(5, (index) => box([0.6, 0.14, 0.18], [0, 2.96, 1.3], candy(index * 2 + 1), { turn: [0, 35, 0] })),
	],
	"table.premium": (hex) => [
		drum(2.2, 0.3, [0, 0.15, 0], hex, SHINY),
		drum(0.4, 7, [0, 3.6, 0], hex, { ...SHINY, solid: true }),
		drum(4.2, 0.3, [0, 2.4, 0], Hue.white),
		drum(4.4, 0.15, [0, 2.3, 0], hex, SHINY),
		egg([5.4, 1.5, 5.4], [0, 6.8, 0], Hue.blush),
		ball(0.6, [0, 7.7, 0], hex, SHINY),
		ball(1, [1.1, 3, -0.4], Hue.sky),
		drum(1.2, 0.6, [-1.1, 2.85, -0.4], Hue.pink),
		ball(0.4, [-1.1, 3.3, -0.4], Hue.coral),
	],
	"sofa.basic": (hex) => [
		sofa(hex, Hue.ice),
		box([5, 1.6, 0.8], [0, 1.9, 0.8], hex),
		rod(0.9, 5, [0, 2.7, 0.8], hex),
		egg([1.3, 1.3, 0.5], [1.2, 2.1, 0.25], Hue.lemon),
	],
	"sofa.cute": (hex) => [
		sofa(hex, Hue.white),
		egg([5, 3.4, 1], [0, 2.1, 0.8], hex),
		bunnyEars(1.8, 2.2, [0, 3.5, 0.8], hex),
		eyes(1.5, 0.3, [0, 2.8, 0.36]),
	],
	"sofa.premium": (hex) => [
		sofa(hex, Hue.cream),
		times(5, (index) => {
			const lean = 26 * (index - 2);
			const angle = math.rad(lean);
			return egg(
				[1.5, 3.4, 0.7],
				[-1.6 * math.sin(angle), 1.2 + 1.6 * math.cos(angle), 0.9],
				index % 2 === 0 ? hex : Hue.mint,
				{ turn: [0, 0, lean] },
			);
		}),
		ball(1, [0, 2.1, 0.2], Hue.white, SHINY),
	],
	"lounge.velvet": (hex) => [
		box([8.4, 0.1, 6], [0, 0.02, 0], "D7263D"),
		moved([0, 0.07, 1.5], [sofa(hex, "B487F0"), heart(4.2, 0.7, [0, 2, 0.85], hex)]),
		drum(1.8, 1.2, [0, 0.67, -1.6], Hue.gold, { ...SHINY, solid: true }),
		mirrored(drum(0.3, 2.4, [3.7, 1.27, -2.4], Hue.gold, SHINY), ball(0.7, [3.7, 2.6, -2.4], Hue.gold, SHINY)),
	],
};
