import type { CustomerId } from "shared/Config/Customers";

/** Enough of a figure to know it by. Colours are hex. */
export interface Face {
	readonly skin: string;
	readonly hair: string;
	readonly top: string;
	readonly style?: "long" | "bunches" | "bun";
	readonly hat?: string;
	readonly hasCrown?: boolean;
	readonly shades?: string;
	readonly mask?: string;
}

const [FAIR, WARM, TAN, DEEP] = ["FFDCC2", "F5C396", "D99C6B", "9C6644"];
const [BLACK, BROWN, GINGER, BLOND] = ["3A2F42", "7A4A2E", "E8793A", "F7D060"];

/** For each type, a face for each look, to match the figures in the shop. */
export const FACES: Readonly<Record<CustomerId, readonly Face[]>> = {
	normal: [
		{ skin: FAIR, hair: BROWN, top: "FF8FC7", style: "bunches" },
		{ skin: WARM, hair: BLOND, top: "4FB8FF" },
		{ skin: TAN, hair: BLACK, top: "FFE45C", style: "long" },
		{ skin: DEEP, hair: BLACK, top: "3DDC97", hat: "FF6B6B" },
		{ skin: DEEP, hair: BLACK, top: "B9A2FF", style: "bunches" },
		{ skin: TAN, hair: BLACK, top: "FF6B6B" },
		{ skin: FAIR, hair: GINGER, top: "22B3A6", style: "long", hat: "FFE45C" },
		{ skin: TAN, hair: BLACK, top: "FF8A3D" },
		{ skin: WARM, hair: "D8B4F8", top: "D8B4F8", style: "long" },
		{ skin: FAIR, hair: GINGER, top: "FFD23F", hat: "7CC8FF" },
		{ skin: WARM, hair: "FF9AD5", top: "BFE3FF", style: "long" },
		{ skin: WARM, hair: BLACK, top: "8A4FD8", hat: "3DDC97" },
	],
	fancy: [{ skin: WARM, hair: BLOND, top: "FF3EA5", style: "long", hat: "9B5CFF", shades: "2B2140" }],
	thief: [{ skin: FAIR, hair: "FFFFFF", top: "3A3548", hat: "3A3548", mask: "2B2140" }],
	oldClub: [{ skin: FAIR, hair: "E9E6F2", top: "D99AA5", style: "bun" }],
	richKid: [{ skin: FAIR, hair: BROWN, top: "FFC933", hasCrown: true, shades: "E8A317" }],
};
