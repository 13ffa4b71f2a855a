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

export interface Device {
	readonly id: DeviceId;
	readonly unlockLevel: number;
	readonly baseCash: number;
	/** Scales the target time of every step. */
	readonly timeFactor: number;
	readonly shapes: readonly ShapeId[];
}

export const Devices: Catalog<Device> = catalog<Device>(rows);
