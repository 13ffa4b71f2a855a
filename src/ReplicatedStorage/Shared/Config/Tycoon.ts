import { type Catalog, catalog } from "./catalog";

const rows = [
	{ id: "patternShelf", unlockLevel: 2, cash: 120 },
	{ id: "emp1", unlockLevel: 3, cash: 350, hires: true },
	{ id: "stickerStock", unlockLevel: 4, cash: 600 },
	{ id: "glossyShelf", unlockLevel: 6, cash: 1500 },
	{ id: "emp2", unlockLevel: 7, cash: 2200, hires: true, needs: "emp1" },
	{ id: "waitingExpand", unlockLevel: 8, cash: 3000 },
	{ id: "emp3", unlockLevel: 10, cash: 6500, hires: true, needs: "emp2" },
] as const;

export type TycoonId = (typeof rows)[number]["id"];

export interface TycoonItem {
	readonly id: TycoonId;
	readonly unlockLevel: number;
	readonly cash: number;
	/** Building it brings the next employee. */
	readonly hires?: boolean;
	readonly needs?: TycoonId;
}

export const Tycoon: Catalog<TycoonItem> = catalog<TycoonItem>(rows);
