import type { PlayerData } from "shared/Types";

export interface FunnelStep {
	readonly name: string;
	readonly isReached: (data: PlayerData) => boolean;
}

const hasSold = ({ stats }: PlayerData): boolean => stats.casesCrafted > 0;
const hasPainted = ({ bench }: PlayerData): boolean =>
	bench?.order !== undefined && bench.doneSteps > bench.steps.indexOf("paint");

export const FUNNEL: readonly FunnelStep[] = [
	{ name: "spawn", isReached: () => true },
	{ name: "take_first_order", isReached: (data) => hasSold(data) || data.bench?.order !== undefined },
	{ name: "first_paint", isReached: (data) => hasSold(data) || hasPainted(data) },
	{ name: "first_order_complete", isReached: hasSold },
	{ name: "level2", isReached: ({ level }) => level >= 2 },
	{ name: "build_pattern_shelf", isReached: ({ tycoon }) => tycoon.patternShelf === true },
	{ name: "level3", isReached: ({ level }) => level >= 3 },
	{ name: "hire_employee", isReached: ({ employees }) => !employees.isEmpty() },
	{ name: "level5", isReached: ({ level }) => level >= 5 },
	{ name: "display_first_case", isReached: ({ display }) => display.some((id) => id !== 0) },
];
