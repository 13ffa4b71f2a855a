import type { CaseBody, DeviceId } from "shared/Config/Devices";
import { type Blob, dot, pair, pill, slab } from "./blobs";
import { accent, INK, SILVER, WHITE } from "./palette";

/** What a device or a shape adds to the plain body. */
export interface Features {
	/** Solid, and behind the body. */
	readonly outline?: readonly Blob[];
	/** Flat, and over the pattern. */
	readonly trim?: readonly Blob[];
	/** Stands proud of the back, each blob on the one before. */
	readonly camera?: readonly Blob[];
}

export type Design = (body: CaseBody, color: Color3) => Features;

const GLINT = Color3.fromHex("8FB8FF");
const FLASH = Color3.fromHex("FFF3B0");
const CHARGED = Color3.fromHex("5CFF8A");

function lens(x: number, y: number, size: number): Blob[] {
	return [
		dot(x, y, size, SILVER),
		dot(x, y, size * 0.78, INK),
		dot(x - size * 0.1, y - size * 0.1, size * 0.26, GLINT),
	];
}

/** The plate that fills the device's camera rectangle. */
function plate({ width, height, cameraRect }: CaseBody, corner: number, color: Color3): Blob {
	const { left, top, right, bottom } = cameraRect!;
	const [x, y] = [((left + right) / 2) * width, ((top + bottom) / 2) * height];
	return slab(x, y, (right - left) * width, (bottom - top) * height, corner, color);
}

export const DEVICE_DESIGNS: Readonly<Record<DeviceId, Design>> = {
	aphone: (body, color) => {
		const block = plate(body, 0.18, accent(color));
		const { x, y } = block;
		const lenses = [
			...lens(x - 0.15, y - 0.16, 0.29),
			...lens(x - 0.15, y + 0.16, 0.29),
			...lens(x + 0.15, y, 0.29),
		];
		return { camera: [block, ...lenses, dot(x + 0.17, y - 0.24, 0.09, FLASH)] };
	},
	samsam: (body, color) => {
		const strip = plate(body, 0.17, accent(color));
		const { x, y } = strip;
		return { camera: [strip, ...lens(x, y - 0.33, 0.28), ...lens(x, y, 0.28), ...lens(x, y + 0.33, 0.28)] };
	},
	earpod: (body, color) => {
		const middle = body.width / 2;
		const stems = pair(body, { ...pill(middle - 0.13, -0.12, 0.15, 0.62, WHITE), depth: 0.3 });
		const buds = pair(body, { ...pill(middle - 0.23, -0.36, 0.37, 0.29, WHITE), depth: 0.4 });
		const seam = slab(middle, body.corner, body.width, 0.04, 0, accent(color));
		const light = [dot(middle, body.corner + 0.22, 0.14, INK), dot(middle, body.corner + 0.22, 0.09, CHARGED)];
		const hinge = pill(middle, body.corner, 0.56, 0.13, SILVER);
		return {
			trim: [
				...stems,
				...buds,
				...pair(body, pill(middle - 0.32, -0.36, 0.08, 0.14, INK)),
				seam,
				hinge,
				...light,
			],
		};
	},
	tablet: (body, color) => {
		const ring = plate(body, 0.18, accent(color));
		const pencil = { ...pill(body.width / 2, -0.14, 1.6, 0.12, WHITE), depth: 0.6 };
		return {
			trim: [pencil, dot(pencil.x + 0.55, pencil.y, 0.07, SILVER)],
			camera: [ring, ...lens(ring.x, ring.y, 0.3)],
		};
	},
	macbook: (body) => {
		const [middle, deck] = [body.width / 2, body.height + 0.11];
		return {
			outline: [{ ...slab(middle, deck, body.width + 0.44, 0.18, 0, SILVER), depth: 0.9 }],
			trim: [
				pill(middle, body.height, body.width * 0.7, 0.11, INK),
				pill(middle, deck + 0.04, 0.6, 0.06, accent(SILVER)),
			],
		};
	},
};
