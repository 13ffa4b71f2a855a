import { ball, box, disc, drum, egg, finished, mirrored, moved, type Pieces, rod, times, wedge } from "../kit";
import { bunnyEars, heart, sparkle } from "../motifs";
import { candy, GLOW, Hue, SHINY, SOLID } from "../palette";
import type { Art } from "./art";

/** Its keys face the cashier, at the back, and its display the customer. */
function register(hex: string, keys: string): Pieces {
	return [
		box([1.7, 0.5, 1.5], [0, 0.25, 0], hex),
		wedge([1.5, 0.6, 1.1], [0, 0.8, 0.15], keys, { turn: [0, 180, 0] }),
		box([1.6, 1.1, 0.35], [0, 1.05, -0.5], hex),
		box([1.2, 0.5, 0.1], [0, 1.2, -0.68], Hue.navy),
		box([0.7, 0.16, 0.1], [-0.1, 1.2, -0.7], Hue.mint),
	];
}

function sneaker(hex: string): Pieces {
	return [
		egg([1.6, 0.75, 0.7], [0, 0.4, 0], hex),
		drum(0.62, 0.8, [0.42, 0.6, 0], hex),
		box([1.6, 0.2, 0.7], [0, 0.1, 0], Hue.white),
	];
}

function handbag(hex: string): Pieces {
	return [box([1.2, 0.85, 0.55], [0, 0.43, 0], hex), disc(0.8, 0.12, [0, 0.9, 0], Hue.gold, SHINY)];
}

export const MACHINES: Art<
	"register" | "coffeeMachine" | "drinksFridge" | "arcadeCabinet" | "sneakerStand" | "handbagShelf"
> = {
	"register.classic": (hex) => register(hex, Hue.white),
	"register.retro": (hex) => [
		register(hex, Hue.cream),
		rod(0.6, 1.6, [0, 1.65, -0.5], Hue.cream),
		rod(0.15, 0.5, [1, 0.4, 0], Hue.ink),
		ball(0.35, [1.25, 0.4, 0], Hue.gold),
	],
	"register.pastel": (hex) => [register(hex, Hue.blush), heart(0.9, 0.25, [0, 1.85, -0.5], Hue.pink)],
	"register.gold": (hex) => [
		finished(SHINY, register(hex, Hue.white)),
		disc(1, 0.2, [0, 1.8, -0.5], hex, SHINY),
		ball(0.45, [0, 1.9, -0.6], Hue.berry, GLOW),
	],
	"coffeeMachine.beanbunny": (hex) => [
		box([1.4, 1.5, 0.8], [0, 0.75, 0.35], hex),
		box([1.5, 0.5, 1.4], [0, 1.6, 0.1], hex),
		drum(0.55, 0.55, [0, 0.28, -0.35], Hue.white),
		drum(0.25, 0.3, [0, 1.25, -0.35], Hue.gold),
		bunnyEars(0.7, 0.9, [0, 1.85, 0.1], hex),
	],
	"drinksFridge.fizzwhizz": (hex) => [
		box([2.6, 5.4, 1.6], [0, 2.7, 0.3], hex, SOLID),
		box([2.1, 3.6, 0.1], [0, 2.5, -0.52], Hue.ice),
		box([2.1, 0.6, 0.1], [0, 4.8, -0.52], Hue.lemon, GLOW),
		disc(1.5, 0.1, [0, 3.8, 1.12], Hue.white),
		times(6, (index) => drum(0.45, 1, [0.65 * ((index % 3) - 1), index < 3 ? 1.5 : 3.2, -0.62], candy(index))),
	],
	"arcadeCabinet.blipblop": (hex) => [
		box([2.4, 5.4, 1.3], [0, 2.7, 0.5], hex, SOLID),
		box([2.4, 2.6, 1], [0, 1.3, -0.65], hex),
		box([2.5, 0.8, 1.9], [0, 5.5, 0.25], Hue.berry),
		box([1.9, 1.7, 0.1], [0, 4, -0.18], Hue.navy),
		disc(0.8, 0.1, [0.3, 4, -0.24], Hue.lemon, GLOW),
		ball(0.25, [-0.55, 4, -0.22], Hue.mint, GLOW),
		sparkle(1.4, [0, 3.8, 1.1], Hue.lemon),
		drum(0.12, 0.5, [0.5, 2.8, -0.7], Hue.white),
		ball(0.4, [0.5, 3.1, -0.7], Hue.coral),
		drum(0.45, 0.15, [-0.5, 2.66, -0.7], Hue.sky),
	],
	"sneakerStand.zoomaroo": (hex) => [
		drum(2.4, 1.6, [0, 0.8, -0.2], Hue.navy, SOLID),
		box([2, 3, 0.9], [0, 1.5, 0.8], Hue.white),
		moved([0, 1.6, -0.55], sneaker(hex)),
		moved([0, 3, 0.8], sneaker(Hue.sky), 180),
	],
	"handbagShelf.poshpaws": (hex) => [
		box([3.6, 1.8, 1.4], [0, 0.9, 0], hex, SOLID),
		box([3.6, 0.16, 1.4], [0, 3.7, 0], Hue.white),
		mirrored(drum(0.2, 1.9, [1.65, 2.72, 0], Hue.gold, SHINY)),
		moved([0.75, 1.8, 0], handbag(Hue.teal)),
		moved([-0.75, 1.8, 0], handbag(Hue.berry)),
		moved([0, 3.78, 0], handbag(Hue.grape)),
	],
};
