//!native
/** How one type of value becomes bits, and back. */
export interface Codec<T> {
	readonly write: (value: T) => void;
	readonly read: () => T;
	/** Every value that it can take, if they are few. A struct packs all such fields into one number. */
	readonly choices?: readonly defined[];
}

/** Stands for `undefined` among a codec's choices. */
const ABSENT: defined = {};
const MOST_CHOICES = 1024;

// The codecs here share their cursors, and each moves them itself: encoding never yields, and a call for that would
// double the cost of a field.
const scratch = buffer.create(64 * 1024);
let writeAt = 0;
let bytes = scratch;
let readAt = 0;

export function encode<T>(codec: Codec<T>, value: T): buffer {
	// It starts as zeroes, so a flag that is off is only stepped over.
	buffer.fill(scratch, 0, 0, (writeAt + 7).idiv(8));
	writeAt = 0;
	codec.write(value);
	const size = (writeAt + 7).idiv(8);
	const packed = buffer.create(size);
	buffer.copy(packed, 0, scratch, 0, size);
	return packed;
}

export function decode<T>(codec: Codec<T>, packed: buffer): T {
	bytes = packed;
	readAt = 0;
	return codec.read();
}

const { readbits, writebits } = buffer;

function widthOf(largest: number): number {
	return 32 - bit32.countlz(largest);
}

/** A whole number from `min` to `max`, in the fewest bits that hold the range. */
export function int(min: number, max: number): Codec<number> {
	const width = widthOf(max - min);
	return {
		choices: max - min < MOST_CHOICES ? table.create(max - min + 1, min).map((_, index) => min + index) : undefined,
		write: (value) => {
			if (!(value >= min && value <= max)) error("Number out of its codec's range");
			writebits(scratch, writeAt, width, value - min);
			writeAt += width;
		},
		read: () => {
			readAt += width;
			return readbits(bytes, readAt - width, width) + min;
		},
	};
}

/** One of a fixed list, by its index. Indexes change with Config, so they go on the wire and never into a save. */
export function oneOf<const T extends defined>(values: readonly T[]): Codec<T> {
	const indexes = new Map(values.map((value, index) => [value, index]));
	const width = widthOf(values.size() - 1);
	return {
		choices: values,
		write: (value) => {
			writebits(scratch, writeAt, width, indexes.get(value)!);
			writeAt += width;
		},
		read: () => {
			readAt += width;
			return values[readbits(bytes, readAt - width, width)];
		},
	};
}

/** A whole number from 0 up, in as many groups of `width` bits as it needs. */
export function varint(width: number): Codec<number> {
	const [radix, groupWidth] = [2 ** width, width + 1];
	return {
		write: (value) => {
			while (value >= radix) {
				writebits(scratch, writeAt, groupWidth, (value % radix) + radix);
				writeAt += groupWidth;
				value = value.idiv(radix);
			}
			writebits(scratch, writeAt, groupWidth, value);
			writeAt += groupWidth;
		},
		read: () => {
			let [value, scale] = [0, 1];
			for (;;) {
				const group = readbits(bytes, readAt, groupWidth);
				readAt += groupWidth;
				if (group < radix) return value + group * scale;
				value += (group - radix) * scale;
				scale *= radix;
			}
		},
	};
}

export function optional<T>({ write, read, choices }: Codec<T>): Codec<T | undefined> {
	return {
		choices: choices && [...choices, ABSENT],
		write: (value) => {
			writeAt += 1;
			if (value === undefined) return;
			writebits(scratch, writeAt - 1, 1, 1);
			write(value);
		},
		read: () => {
			readAt += 1;
			return readbits(bytes, readAt - 1, 1) === 1 ? read() : undefined;
		},
	};
}

const NOTHING: readonly never[] = table.freeze([]);

/** One bit an item and one to end, which is least for the short lists that we send. */
export function list<T extends defined>({ write, read }: Codec<T>): Codec<readonly T[]> {
	return {
		write: (items) => {
			for (const item of items) {
				writebits(scratch, writeAt, 1, 1);
				writeAt += 1;
				write(item);
			}
			writeAt += 1;
		},
		read: () => {
			readAt += 1;
			if (readbits(bytes, readAt - 1, 1) === 0) return NOTHING;
			// Most lists have one item, and an empty table would have to grow for it.
			const items = [read()];
			while (readbits(bytes, readAt, 1) === 1) {
				readAt += 1;
				items.push(read());
			}
			readAt += 1;
			return items;
		},
	};
}

export type Fields<T> = { readonly [Key in keyof Required<T>]: Codec<T[Key]> };

type Values = Record<string, unknown>;

/** The most that one write of bits can hold. */
const MOST_COMBINATIONS = 2 ** 32;

// Tables keep no order, so both ends agree on the sorted one.
function sortedKeys(record: object): string[] {
	const keys: string[] = [];
	for (const [key] of pairs(record as Values)) keys.push(key);
	return keys.sort();
}

/** A field with few choices, as one digit of a number whose digits each have their own base. */
function digitOf(key: string, choices: readonly defined[], place: number) {
	const worth = new Map(choices.map((choice, index) => [choice, index * place]));
	return { key, worth, base: choices.size(), values: choices.filter((choice) => choice !== ABSENT) };
}

/** `constants` are fields that every value has, and that cost no bits. */
export function struct<T extends object>(fields: Fields<T>, constants: Values = {}): Codec<T> {
	const digits: ReturnType<typeof digitOf>[] = [];
	const others: (Codec<unknown> & { readonly key: string })[] = [];
	let combinations = 1;
	for (const key of sortedKeys(fields)) {
		const { write, read, choices } = (fields as Record<string, Codec<unknown>>)[key];
		if (choices && combinations * choices.size() <= MOST_COMBINATIONS) {
			digits.push(digitOf(key, choices, combinations));
			combinations *= choices.size();
		} else others.push({ key, write, read });
	}
	const width = widthOf(combinations - 1);
	const [hasDigits, hasOthers] = [!digits.isEmpty(), !others.isEmpty()];
	// A copy of this has room for every field, where an empty table would grow step by step.
	const blank: Values = { ...(fields as Values), ...constants };
	return {
		write: (value) => {
			if (hasDigits) {
				let packed = 0;
				for (const { key, worth } of digits) packed += worth.get((value as Values)[key] ?? ABSENT)!;
				writebits(scratch, writeAt, width, packed);
				writeAt += width;
			}
			if (hasOthers) for (const { key, write } of others) write((value as Values)[key]);
		},
		read: () => {
			const value = table.clone(blank);
			if (hasDigits) {
				let packed = readbits(bytes, readAt, width);
				readAt += width;
				for (const { key, base, values } of digits) {
					value[key] = values[packed % base];
					packed = packed.idiv(base);
				}
			}
			if (hasOthers) for (const { key, read } of others) value[key] = read();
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
	const bodies = kinds.map((kind) => struct<T>(variants[kind as T["kind"]] as never, { kind }));
	const indexes = new Map(kinds.map((kind, index) => [kind, index]));
	const width = widthOf(kinds.size() - 1);
	return {
		write: (value) => {
			const index = indexes.get(value.kind)!;
			writebits(scratch, writeAt, width, index);
			writeAt += width;
			bodies[index].write(value);
		},
		read: () => {
			readAt += width;
			return bodies[readbits(bytes, readAt - width, width)].read();
		},
	};
}
