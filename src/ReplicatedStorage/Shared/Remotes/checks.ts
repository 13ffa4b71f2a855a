import { t } from "@rbxts/t";

export const finite: t.check<number> = t.numberConstrainedExclusive(-math.huge, math.huge);

export function wholeNumber(min: number, max: number): t.check<number> {
	return (value): value is number => t.integer(value) && value >= min && value <= max;
}

export function oneOf<T extends defined>(values: readonly T[]): t.check<T> {
	return (value): value is T => values.includes(value as T);
}

/** Valid UTF-8 of at most `maxBytes`. */
export function shortText(maxBytes: number): t.check<string> {
	return (value): value is string =>
		typeIs(value, "string") && value.size() <= maxBytes && typeIs(utf8.len(value)[0], "number");
}

/** Looks at the length first, so that a huge list costs nothing to refuse. */
export function listOf<T extends defined>(item: t.check<T>, maxLength: number): t.check<T[]> {
	const isList = t.array(item);
	return (value): value is T[] => typeIs(value, "table") && (value as T[]).size() <= maxLength && isList(value);
}
