import { raise } from "../core/errors";
import { host } from "../host";

function refuse(what: string, path: string): never {
	raise(`104: Can't store ${what} in DataStore (at ${path})`);
}

function copyTable(source: Map<unknown, unknown>, path: string, ancestors: Set<object>): object {
	if (ancestors.has(source)) refuse("a cyclic table", path);
	ancestors.add(source);

	const copy = new Map<unknown, unknown>();
	const count = source.size();
	const isArray = source.has(1);
	for (const [key, value] of source) {
		const fits = isArray
			? typeIs(key, "number") && key % 1 === 0 && key >= 1 && key <= count
			: typeIs(key, "string") && utf8.len(key)[0] !== undefined;
		if (!fits) refuse("a table that is neither an array nor a dictionary", path);
		copy.set(key, copyValue(value, `${path}.${key}`, ancestors));
	}

	ancestors.delete(source);
	return copy;
}

function copyValue(value: unknown, path: string, ancestors: Set<object>): unknown {
	if (typeIs(value, "table")) return copyTable(value as Map<unknown, unknown>, path, ancestors);
	if (typeIs(value, "number")) return math.abs(value) < math.huge ? value : refuse(tostring(value), path);
	if (typeIs(value, "string")) return utf8.len(value)[0] !== undefined ? value : refuse("invalid UTF-8", path);
	return value === undefined || typeIs(value, "boolean") ? value : refuse(typeOf(value), path);
}

/**
 * A value as it comes back from JSON. Where Roblox would quietly store something else, as for an array with a hole,
 * this throws, so that a test hears of it.
 */
export function copyJson<T>(value: T): T {
	return copyValue(value, "value", new Set()) as T;
}

export function jsonSize(value: unknown): number {
	return host.serde.encode("json", value).size();
}
