import { type Catalog, catalog } from "./catalog";

const rows = [
	{ id: "slim", unlockLevel: 1 },
	{ id: "bumper", unlockLevel: 1 },
	{ id: "bunnyEars", unlockLevel: 3, hasEars: true },
	{ id: "kittyEars", unlockLevel: 6, hasEars: true },
	{ id: "roundShell", unlockLevel: 5 },
	{ id: "bearEars", unlockLevel: 5, hasEars: true },
	{ id: "folio", unlockLevel: 7 },
	{ id: "slimBumper", unlockLevel: 7 },
	{ id: "hardShell", unlockLevel: 9 },
	{ id: "bumperCorners", unlockLevel: 9 },
] as const;

export type ShapeId = (typeof rows)[number]["id"];

export interface Shape {
	readonly id: ShapeId;
	readonly unlockLevel: number;
	readonly hasEars?: boolean;
}

export const Shapes: Catalog<Shape> = catalog<Shape>(rows);
