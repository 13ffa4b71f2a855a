import { launchReport } from "test/support/launchReport";

/** Prints what is left to set up on Roblox. Only an id that would sell the wrong thing is a failure. */
export function run(): number {
	const { lines, isSafe } = launchReport();
	print(lines.join("\n"));
	return isSafe ? 0 : 1;
}
