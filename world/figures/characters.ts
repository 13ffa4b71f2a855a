import { ball, box, disc, drum, egg, mirrored, type Pieces } from "world/kit";
import { body, cap, cheeks, eyes, hair, INK, on, onHead, shoes, skirt, SKINS, sunglasses } from "./anatomy";

const GOLD = "FFC933";
const SILVER_HAIR = "E9E6F2";

function worker(skin: string, hairHex: string, uniform: string, ...extras: Pieces[]): Pieces {
	return [
		body({ skin, top: "FFFFFF", legs: "4A4A6A" }),
		[eyes(), hair(hairHex), cap(uniform)],
		on("Body", drum(1.3, 1.75, [0, 2.05, -0.22], uniform), box([0.6, 0.36, 0.1], [0, 1.95, -0.85], "FFFFFF")),
		extras,
	];
}

/** Everyone but the Normal customers, by template name. */
export const CHARACTERS: Readonly<Record<string, Pieces>> = {
	Fancy: [
		body({ skin: SKINS.warm, top: "FF3EA5", legs: INK, sleeves: "FFFFFF" }),
		[sunglasses(), skirt("FF3EA5"), on("Body", egg([2.1, 0.7, 1.7], [0, 3.1, 0], "FFFFFF"))],
		onHead(
			egg([2.4, 2.1, 1.9], [0, -0.25, 0.38], "F7D060"),
			drum(3.3, 0.1, [0, 0.78, 0.1], "9B5CFF", { turn: [10, 0, -8] }),
			egg([1.9, 1.3, 1.9], [0.03, 0.92, 0.12], "9B5CFF"),
		),
		on("LeftArm", box([0.4, 0.75, 1], [-1.25, 1.35, 0], GOLD, { reflectance: 0.15 })),
	],
	Thief: [
		body({ skin: SKINS.fair, top: "3A3548", legs: INK, sleeves: "3A3548" }),
		[eyes("FFFFFF", -1.02), onHead(drum(2.18, 0.56, [0, 0.03, 0], INK))],
		onHead(egg([2.15, 1.9, 2.15], [0, 0.72, 0], "3A3548"), drum(2.2, 0.22, [0, 0.66, 0], "FFFFFF")),
		onHead(drum(1.98, 0.2, [0, 1.1, 0], "FFFFFF")),
		on("Body", drum(1.56, 0.3, [0, 2.65, 0], "FFFFFF"), drum(1.56, 0.3, [0, 2, 0], "FFFFFF")),
		on("Body", ball(1.4, [0.3, 2.6, 1.1], "D9B27C")),
	],
	Granny: [
		body({ skin: SKINS.fair, top: "D99AA5", legs: "FFF3D6", sleeves: "D99AA5" }),
		[eyes(), cheeks(), hair(SILVER_HAIR), onHead(ball(1, [0, 1.4, 0.3], SILVER_HAIR))],
		[skirt("8A6FC0"), on("Body", box([0.42, 1.8, 0.1], [0, 2.36, -0.72], "FFF3D6"))],
		on("LeftArm", drum(0.14, 1.8, [-1.15, 0.9, -0.15], "8B5A3C")),
	],
	Grandpa: [
		body({ skin: SKINS.tan, top: "2E8B57", legs: "8B5A3C", sleeves: "2E8B57" }),
		[eyes(), on("Body", box([0.42, 1.8, 0.1], [0, 2.36, -0.72], "FFF3D6"))],
		onHead(
			egg([2.35, 1.1, 1.8], [0, 0.1, 0.35], SILVER_HAIR),
			mirrored(egg([0.6, 0.26, 0.24], [0.24, -0.27, -0.98], SILVER_HAIR, { turn: [0, -12, -16] })),
			egg([2.1, 0.75, 2.5], [0, 0.85, -0.18], "A8825A", { turn: [-8, 0, 0] }),
		),
	],
	RichKid: [
		body({ skin: SKINS.fair, top: GOLD, legs: "FFFFFF", sleeves: GOLD }),
		[sunglasses("E8A317"), hair("7A4A2E"), shoes(GOLD)],
		onHead(drum(1.3, 0.4, [0, 1.3, 0], GOLD, { reflectance: 0.15 })),
		onHead(
			[-0.42, 0, 0.42].map((x) =>
				box([0.4, 0.4, 0.3], [x, 1.52, math.abs(x) - 0.55], GOLD, { turn: [0, 0, 45] }),
			),
		),
	],
	Bodyguard: [
		body({ skin: SKINS.warm, top: INK, legs: INK, sleeves: INK }),
		[sunglasses(), shoes(INK), onHead(disc(0.4, 0.4, [1.05, 0, 0], "FFFFFF"))],
		on("Body", egg([2.4, 0.9, 1.3], [0, 2.95, 0], INK), box([0.6, 1.1, 0.14], [0, 2.7, -0.7], "FFFFFF")),
		on("Body", box([0.2, 0.8, 0.1], [0, 2.7, -0.78], "D7263D")),
	],
	Cashier: worker(SKINS.warm, "7A4A2E", "FF5FA2", cheeks()),
	Staff0: worker(SKINS.fair, "E8793A", "4FB8FF", shoes("FFFFFF")),
	Staff1: worker(SKINS.tan, "3A2F42", "3DDC97", onHead(egg([0.8, 1.6, 0.8], [0, -0.2, 1.35], "3A2F42"))),
	Staff2: worker(SKINS.deep, "3A2F42", "FFD23F", shoes("FF6B6B")),
};
