import { ball, box, drum, egg, mirrored, type Pieces, rod } from "world/kit";
import { body, cap, cheeks, type Clothes, eyes, hair, on, onHead, shoes, skirt, SKINS } from "./anatomy";

const [BLACK, BROWN, GINGER, BLOND] = ["3A2F42", "7A4A2E", "E8793A", "F7D060"];
const DENIM = "5478C4";

function person(clothes: Clothes, ...rest: Pieces[]): Pieces {
	return [body(clothes), eyes(), rest];
}

function backpack(hex: string): Pieces {
	return on("Body", egg([1.3, 1.5, 0.9], [0, 2.45, 0.75], hex));
}

function longHair(hex: string): Pieces {
	return [hair(hex), onHead(egg([2.3, 2.5, 1.3], [0, -0.35, 0.55], hex))];
}

function quiff(hex: string): Pieces {
	return [hair(hex), onHead(egg([1.3, 0.7, 1], [0.2, 0.98, -0.5], hex, { turn: [10, 0, 14] }))];
}

/** The Normal customers, in the order of CUSTOMER_NAMES. */
export const TOWNSFOLK: readonly Pieces[] = [
	person(
		{ skin: SKINS.fair, top: "FF8FC7", legs: "FFFFFF" },
		[hair(BROWN), onHead(mirrored(egg([0.8, 1.3, 0.8], [1.3, 0.05, 0.2], BROWN, { turn: [0, 0, 22] })))],
		[skirt("FF5FA2"), cheeks()],
	),
	person({ skin: SKINS.warm, top: "4FB8FF", legs: DENIM }, quiff(BLOND), shoes("FF6B6B"), backpack("FFD23F")),
	person(
		{ skin: SKINS.tan, top: "FFE45C", legs: SKINS.tan },
		[longHair(BLACK), onHead(ball(0.55, [0.8, 0.75, -0.55], "FF6B9A"))],
		[skirt("FF8A3D"), shoes("FFFFFF")],
	),
	person({ skin: SKINS.deep, top: "3DDC97", legs: "F3E3C3" }, hair(BLACK), cap("FF6B6B"), shoes("FFFFFF")),
	person(
		{ skin: SKINS.deep, top: "B9A2FF", legs: DENIM },
		[hair(BLACK), onHead(mirrored(ball(1.1, [0.9, 1.05, 0.1], BLACK)))],
		shoes("FFD23F"),
	),
	person(
		{ skin: SKINS.tan, top: "FF6B6B", legs: "3D4470", sleeves: "FFFFFF" },
		[quiff(BLACK), onHead(rod(0.85, 2.7, [0, 0, 0.05], "4FB8FF"))],
		shoes("FFFFFF"),
	),
	person(
		{ skin: SKINS.fair, top: "22B3A6", legs: "FFF3D6", sleeves: "22B3A6" },
		[longHair(GINGER), onHead(egg([1.9, 0.6, 1.9], [0.25, 1.15, 0.1], "FFE45C", { turn: [0, 0, -14] }))],
		[cheeks(), shoes(BROWN)],
	),
	person(
		{ skin: SKINS.tan, top: "FF8A3D", legs: "4A4A55", sleeves: "FF8A3D" },
		[hair(BLACK), onHead([-0.55, 0, 0.55].map((x) => ball(0.95, [x, 1.05 - math.abs(x) * 0.3, -0.3], BLACK)))],
		shoes("FFFFFF"),
	),
	person(
		{ skin: SKINS.warm, top: "FFFFFF", legs: "8A4FD8", sleeves: "FFFFFF" },
		[
			onHead(egg([2.45, 2.5, 2.2], [0, 0.02, 0.24], "D8B4F8")),
			on("Body", egg([2, 0.9, 1.7], [0, 3.1, 0], "D8B4F8")),
		],
		[skirt("8A4FD8"), cheeks()],
	),
	person(
		{ skin: SKINS.fair, top: "FFD23F", legs: "2E8B57" },
		[hair(GINGER), onHead(drum(3, 0.12, [0, 0.68, 0], "7CC8FF"), drum(1.9, 0.7, [0, 1, 0.05], "7CC8FF"))],
		[shoes(BROWN), backpack("FF6B6B")],
	),
	person(
		{ skin: SKINS.warm, top: "BFE3FF", legs: "FFFFFF" },
		[longHair("FF9AD5"), onHead(mirrored(box([0.6, 0.6, 0.25], [0.62, 1.15, 0], "FFFFFF", { turn: [0, 0, 25] })))],
		[skirt("7CC8FF"), cheeks()],
	),
	person(
		{ skin: SKINS.warm, top: "8A4FD8", legs: DENIM, sleeves: "8A4FD8" },
		[hair(BLACK), onHead(egg([2.3, 1.7, 2.3], [0, 0.75, 0.05], "3DDC97"), ball(0.6, [0, 1.75, 0.05], "FFFFFF"))],
		shoes("FF8A3D"),
	),
];
