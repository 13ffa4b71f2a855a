import { type Catalog, catalog } from "./catalog";

const rows = [
	{ id: "glitterSprinkle", tool: "glitter", unlockLevel: 2 },
	{ id: "polkaDots", tool: "roller", unlockLevel: 2 },
	{ id: "stripes", tool: "roller", unlockLevel: 2 },
	{ id: "holoGlitter", tool: "glitter", unlockLevel: 2, premiumGems: 60 },
	{ id: "hearts", tool: "roller", unlockLevel: 4 },
	{ id: "stars", tool: "roller", unlockLevel: 6 },
	{ id: "checkerboard", tool: "roller", unlockLevel: 6 },
	{ id: "neonGrid", tool: "roller", unlockLevel: 6, premiumGems: 60 },
	{ id: "marbleSwirl", tool: "roller", unlockLevel: 8 },
] as const;

export type PatternId = (typeof rows)[number]["id"];

export interface Pattern {
	readonly id: PatternId;
	/** A rolled pattern takes a colour; a glitter brings its own. */
	readonly tool: "glitter" | "roller";
	readonly unlockLevel: number;
	readonly premiumGems?: number;
}

export const Patterns: Catalog<Pattern> = catalog<Pattern>(rows);
