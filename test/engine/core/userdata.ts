import { raise } from "./errors";

declare const newproxy: (withMetatable: true) => unknown;

/** A metatable from `newproxy`. The bootstrap's `typeof` answers with its `__type`. */
export type Meta = Record<string, unknown>;

export const metaOf = getmetatable as unknown as (value: unknown) => Meta;

export function newUserdata<T>(): T {
	return newproxy(true) as T;
}

/**
 * Makes a value of a datatype that Lune lacks. Scripts read `fields`, and may write only those in `writable`.
 * A field that is neither set nor in `optional` throws when read.
 */
export function userdata<T>(typeName: string, fields: object, options?: UserdataOptions): T {
	const value = newUserdata<T>();
	const meta = metaOf(value);
	meta.__type = typeName;
	meta.__index = (_: unknown, key: string) => {
		const found = (fields as Meta)[key];
		if (found === undefined && !options?.optional?.includes(key)) {
			raise(`${key} is not a valid member of ${typeName}`);
		}
		return found;
	};
	meta.__newindex = (_: unknown, key: string, written: unknown) => {
		if (!options?.writable?.includes(key)) raise(`${key} cannot be assigned to`);
		(fields as Meta)[key] = written;
	};
	meta.__tostring = () => typeName;
	return value;
}

export interface UserdataOptions {
	readonly writable?: ReadonlyArray<string>;
	readonly optional?: ReadonlyArray<string>;
}
