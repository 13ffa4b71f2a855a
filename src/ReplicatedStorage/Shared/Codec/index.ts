import { type Codec, readBits, writeBits } from "./bits";

export { type Codec, decode, encode } from "./bits";

/** A whole number from `min` to `max`, in the fewest bits that hold the range. */
export function int(min: number, max: number): Codec<number> {
	const width = 32 - bit32.countlz(max - min);
	return {
		write: (value) => {
			assert(value >= min && value <= max, "Number out of its codec's range");
			writeBits(width, value - min);
		},
		read: () => readBits(width) + min,
	};
}

/** A number from `min` to `max` in steps of 1 / `precision`. */
export function fixed(min: number, max: number, precision: number): Codec<number> {
	const { write, read } = int(math.round(min * precision), math.round(max * precision));
	return { write: (value) => write(math.round(value * precision)), read: () => read() / precision };
}

/** A whole number from 0 up, in as many groups of `width` bits as it needs. */
export function varint(width: number): Codec<number> {
	const radix = 2 ** width;
	return {
		write: (value) => {
			for (; value >= radix; value = value.idiv(radix)) writeBits(width + 1, (value % radix) + radix);
			writeBits(width + 1, value);
		},
		read: () => {
			let value = 0;
			for (let scale = 1; ; scale *= radix) {
				const group = readBits(width + 1);
				value += (group % radix) * scale;
				if (group < radix) return value;
			}
		},
	};
}

export const bool: Codec<boolean> = { write: (value) => writeBits(1, value ? 1 : 0), read: () => readBits(1) === 1 };

/** Any text, at a byte a byte. */
export const text: Codec<string> = {
	write: (value) => {
		for (const index of $range(1, value.size())) writeBits(8, value.byte(index)[0]);
		writeBits(8, 0);
	},
	read: () => {
		const bytes: number[] = [];
		for (let byte = readBits(8); byte !== 0; byte = readBits(8)) bytes.push(byte);
		return string.char(...bytes);
	},
};

/** One of a fixed list, by its index. Indexes change with Config, so they go on the wire and never into a save. */
export function oneOf<const T extends defined>(values: readonly T[]): Codec<T> {
	const indexes = new Map(values.map((value, index) => [value, index]));
	const width = 32 - bit32.countlz(values.size() - 1);
	return { write: (value) => writeBits(width, indexes.get(value)!), read: () => values[readBits(width)] };
}

/** Some of a fixed list, in that list's order, at one bit each. */
export function subsetOf<T extends defined>(values: readonly T[]): Codec<readonly T[]> {
	return {
		write: (subset) => values.forEach((value) => bool.write(subset.includes(value))),
		read: () => values.filter(() => bool.read()),
	};
}

export function optional<T>({ write, read }: Codec<T>): Codec<T | undefined> {
	return {
		write: (value) => {
			writeBits(1, value === undefined ? 0 : 1);
			if (value !== undefined) write(value);
		},
		read: () => (readBits(1) === 1 ? read() : undefined),
	};
}

/** One bit an item and one to end, which is least for the short lists that we send. */
export function list<T extends defined>({ write, read }: Codec<T>): Codec<readonly T[]> {
	return {
		write: (items) => {
			for (const item of items) {
				writeBits(1, 1);
				write(item);
			}
			writeBits(1, 0);
		},
		read: () => {
			const items: T[] = [];
			while (readBits(1) === 1) items.push(read());
			return items;
		},
	};
}

export type Fields<T> = { readonly [Key in keyof Required<T>]: Codec<T[Key]> };

// Tables keep no order, so both ends agree on the sorted one.
function sortedKeys(record: object): string[] {
	const keys: string[] = [];
	for (const [key] of pairs(record as Record<string, unknown>)) keys.push(key);
	return keys.sort();
}

export function struct<T extends object>(fields: Fields<T>): Codec<T> {
	const keys = sortedKeys(fields);
	const codecs = keys.map((key) => (fields as Record<string, Codec<unknown>>)[key]);
	const writers = codecs.map((codec) => codec.write);
	const readers = codecs.map((codec) => codec.read);
	const count = keys.size();
	return {
		write: (value) => {
			for (const index of $range(0, count - 1)) writers[index]((value as Record<string, unknown>)[keys[index]]);
		},
		read: () => {
			const value: Record<string, unknown> = {};
			for (const index of $range(0, count - 1)) value[keys[index]] = readers[index]();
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
	const tag = oneOf(kinds);
	const bodies = new Map(
		kinds.map((kind) => [kind, struct<{ kind?: string }>(variants[kind as T["kind"]] as never)]),
	);
	return {
		write: (value) => {
			tag.write(value.kind);
			bodies.get(value.kind)!.write(value);
		},
		read: () => {
			const kind = tag.read();
			const value = bodies.get(kind)!.read();
			value.kind = kind;
			return value as T;
		},
	};
}
