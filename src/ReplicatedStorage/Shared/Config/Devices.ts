import { type Catalog, catalog } from "./catalog";
import type { ShapeId } from "./Shapes";

const rows = [
	{ id: "aphone", unlockLevel: 1, baseCash: 14, timeFactor: 1, shapes: ["slim", "bumper", "bunnyEars", "kittyEars"] },
	{ id: "samsam", unlockLevel: 3, baseCash: 18, timeFactor: 1, shapes: ["slim", "bumper", "bunnyEars", "kittyEars"] },
	{ id: "earpod", unlockLevel: 5, baseCash: 10, timeFactor: 0.7, shapes: ["roundShell", "bearEars"] },
	{ id: "tablet", unlockLevel: 7, baseCash: 28, timeFactor: 1.4, shapes: ["folio", "slimBumper"] },
	{ id: "macbook", unlockLevel: 9, baseCash: 38, timeFactor: 1.7, shapes: ["hardShell", "bumperCorners"] },
] as const;

export type DeviceId = (typeof rows)[number]["id"];

/** A part of a case's back, from 0 at its left and top to 1. */
export interface UvRect {
	readonly left: number;
	readonly top: number;
	readonly right: number;
	readonly bottom: number;
}

/** A case without its ears or bumper, in studs, at the size it has on the bench. */
export interface CaseBody {
	readonly width: number;
	readonly height: number;
	readonly thickness: number;
	/** The radius of its corners. */
	readonly corner: number;
	/** The diameter of a sticker at scale 1. */
	readonly stickerSize: number;
	readonly cameraRect?: UvRect;
}

const BODIES: Readonly<Record<DeviceId, CaseBody>> = {
	aphone: {
		width: 1.4,
		height: 2.7,
		thickness: 0.22,
		corner: 0.28,
		stickerSize: 0.58,
		cameraRect: { left: 0.07, top: 0.04, right: 0.57, bottom: 0.3 },
	},
	samsam: {
		width: 1.36,
		height: 2.8,
		thickness: 0.2,
		corner: 0.11,
		stickerSize: 0.58,
		cameraRect: { left: 0.08, top: 0.04, right: 0.35, bottom: 0.41 },
	},
	earpod: { width: 2, height: 1.7, thickness: 0.6, corner: 0.48, stickerSize: 0.58 },
	tablet: {
		width: 2.2,
		height: 2.9,
		thickness: 0.18,
		corner: 0.17,
		stickerSize: 0.7,
		cameraRect: { left: 0.05, top: 0.04, right: 0.235, bottom: 0.18 },
	},
	macbook: { width: 3.2, height: 2.15, thickness: 0.16, corner: 0.14, stickerSize: 0.7 },
};

export interface Device {
	readonly id: DeviceId;
	readonly unlockLevel: number;
	readonly baseCash: number;
	/** Scales the target time of every step. */
	readonly timeFactor: number;
	readonly shapes: readonly ShapeId[];
	readonly body: CaseBody;
}

export const Devices: Catalog<Device> = catalog<Device>(rows.map((row) => ({ ...row, body: BODIES[row.id] })));

export const CaseDisplay = {
	/** A case further than this from the player, in studs, loses its face. */
	faceRange: 40,
	lodMargin: 5,
	/** One case is built a tick, so that no frame pays for a whole rack. */
	tickSec: 0.05,
	/** The longest side of a case in someone's hand, in studs. */
	heldSize: 1.8,
	/** How many built models a client keeps to copy from. */
	cacheSize: 64,
} as const;
