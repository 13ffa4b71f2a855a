import type { Catalog } from "shared/Config/catalog";

/** Each of these reads one word of a command, or throws what to tell the tester. */

export function wholeNumber(word: string | undefined, least: number, most: number): number {
	const value = tonumber(word);
	if (value !== undefined && value >= least && value <= most && value % 1 === 0) return value;
	error(`Give a whole number from ${least} to ${most}.`, 0);
}

export function rowOf<Row extends { readonly id: string }>(word: string | undefined, { all, ids }: Catalog<Row>): Row {
	return all.find(({ id }) => id.lower() === word) ?? error(`Choose from ${ids.join()}.`, 0);
}
