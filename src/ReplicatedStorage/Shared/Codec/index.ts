import { type Codec, int, oneOf } from "./bits";

export * from "./bits";

export const bool: Codec<boolean> = oneOf([false, true]);

/** A number from `min` to `max` in steps of 1 / `precision`. */
export function fixed(min: number, max: number, precision: number): Codec<number> {
	const { write, read } = int(math.round(min * precision), math.round(max * precision));
	return { write: (value) => write(math.round(value * precision)), read: () => read() / precision };
}

/** Some of a fixed list of up to 32, in that list's order, at one bit each. */
export function subsetOf<T extends defined>(values: readonly T[]): Codec<readonly T[]> {
	const bits = new Map(values.map((value, index) => [value, 2 ** index]));
	const { write, read } = int(0, 2 ** values.size() - 1);
	return {
		write: (subset) => {
			let mask = 0;
			for (const value of subset) mask |= bits.get(value)!;
			write(mask);
		},
		read: () => {
			const mask = read();
			const subset: T[] = [];
			for (const value of values) if (bit32.btest(mask, bits.get(value)!)) subset.push(value);
			return subset;
		},
	};
}

const byte = int(0, 255);

/** Any text, at a byte a byte. */
export const text: Codec<string> = {
	write: (value) => {
		for (const index of $range(1, value.size())) byte.write(value.byte(index)[0]);
		byte.write(0);
	},
	read: () => {
		const bytes: number[] = [];
		for (let code = byte.read(); code !== 0; code = byte.read()) bytes.push(code);
		return string.char(...bytes);
	},
};

export type Fields<T> = { readonly [Key in keyof Required<T>]: Codec<T[Key]> };

type Values = Record<string, unknown>;

// Tables keep no order, so both ends agree on the sorted one.
function sortedKeys(record: object): string[] {
	const keys: string[] = [];
	for (const [key] of pairs(record as Values)) keys.push(key);
	return keys.sort();
}

/** `constants` are fields that every value has, and that cost no bits. */
export function struct<T extends object>(fields: Fields<T>, constants: Values = {}): Codec<T> {
	const parts = sortedKeys(fields).map((key) => ({ key, ...(fields as Record<string, Codec<unknown>>)[key] }));
	// A copy of this has room for every field, where an empty table would grow step by step.
	const blank: Values = { ...(fields as Values), ...constants };
	return {
		write: (value) => {
			for (const { key, write } of parts) write((value as Values)[key]);
		},
		read: () => {
			const value = table.clone(blank);
			for (const { key, read } of parts) value[key] = read();
			return value as T;
		},
	};
}

type Variants<T extends { readonly kind: string }> = {
	readonly [Kind in T["kind"]]: Fields<Omit<Extract<T, { readonly kind: Kind }>, "kind">>;
};

/** One of several structs, told apart by `kind`. */
export function union<T extends { readonly kind: string }>(variants: Variants<T>): Codec<T> {
	const kinds = sortedKeys(variants);
	const bodies = new Map(kinds.map((kind) => [kind, struct<T>(variants[kind as T["kind"]] as never, { kind })]));
	const { write, read } = oneOf(kinds.map((kind) => bodies.get(kind)!));
	return {
		write: (value) => {
			const body = bodies.get(value.kind)!;
			write(body);
			body.write(value);
		},
		read: () => read().read(),
	};
}
