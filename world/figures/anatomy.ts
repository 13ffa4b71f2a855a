import { JOINTS, type Limb } from "shared/Config/Figures";
import { ball, disc, drum, egg, flatten, mirrored, moved, type Piece, type Pieces } from "world/kit";

export const INK = "2B2140";
export const SKINS = { fair: "FFDCC2", warm: "F5C396", tan: "D99C6B", deep: "9C6644" } as const;

const HEAD_HEIGHT = 4.2;

export function on(limb: Limb, ...pieces: Pieces[]): Piece[] {
	return flatten(pieces).map((piece) => ({ ...piece, name: limb }));
}

/** Pieces placed from the middle of the head, whose radius is 1.05. */
export function onHead(...pieces: Pieces[]): Piece[] {
	return on("Head", moved([0, HEAD_HEIGHT, 0], pieces));
}

/** A piece for the right limb, and its reflection for the left. */
function onBoth(right: Limb, left: Limb, piece: Piece): Piece[] {
	const [original, reflection] = mirrored(piece);
	return [...on(right, original), ...on(left, reflection)];
}

export interface Clothes {
	readonly skin: string;
	readonly top: string;
	readonly legs: string;
	/** Bare arms, without. */
	readonly sleeves?: string;
}

/** Seven parts: all but the eyes and the hair. */
export function body({ skin, top, legs, sleeves = skin }: Clothes): Pieces {
	return [
		on("Body", drum(1.5, 1.85, [0, 2.35, 0], top)),
		onBoth("RightArm", "LeftArm", egg([0.52, 1.55, 0.52], [0.95, 2.42, 0], sleeves, { turn: [0, 0, 14] })),
		onBoth("RightLeg", "LeftLeg", drum(0.58, 1.7, [JOINTS.RightLeg.X, 0.85, 0], legs)),
		// The head hides all of the tilted disc but its lower rim, which leaves a smile.
		onHead(ball(2.1, [0, 0, 0], skin), disc(0.76, 0.08, [0, -0.17, -0.76], "6B2440", { turn: [48, 0, 0] })),
	];
}

export function eyes(hex = INK, z = -0.93): Pieces {
	return onHead(mirrored(egg([0.24, 0.36, 0.16], [0.38, 0.03, z], hex, { turn: [0, -20, 0] })));
}

export function cheeks(): Pieces {
	return onHead(mirrored(egg([0.36, 0.22, 0.12], [0.62, -0.27, -0.78], "FF9AA8", { turn: [-12, -38, 0] })));
}

export function sunglasses(hex = INK): Pieces {
	return onHead(mirrored(egg([0.82, 0.58, 0.26], [0.38, 0.05, -0.93], hex, { turn: [0, -16, 8], reflectance: 0.2 })));
}

export function shoes(hex: string): Pieces {
	return onBoth("RightLeg", "LeftLeg", egg([0.72, 0.5, 1.05], [JOINTS.RightLeg.X, 0.22, -0.14], hex));
}

export function skirt(hex: string): Pieces {
	return on("Body", drum(1.9, 0.75, [0, 1.55, 0], hex));
}

/** Covers the top and the back of the head. */
export function hair(hex: string): Pieces {
	return onHead(egg([2.3, 2, 2.2], [0, 0.26, 0.16], hex));
}

export function cap(hex: string): Pieces {
	return onHead(egg([2.4, 1.5, 2.45], [0, 0.66, 0.1], hex), egg([1.6, 0.16, 1.5], [0, 0.56, -0.95], hex));
}
