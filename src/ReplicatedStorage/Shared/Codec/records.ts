import { ABSENT, type Codec, int, oneOf } from "./bits";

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
	const { write: writeDigits, read: readDigits } = int(0, combinations - 1);
	const hasDigits = !digits.isEmpty();
	// A copy of this has room for every field, where an empty table would grow step by step.
	const blank: Values = { ...(fields as Values), ...constants };
	return {
		write: (value) => {
			if (hasDigits) {
				let packed = 0;
				for (const { key, worth } of digits) packed += worth.get((value as Values)[key] ?? ABSENT)!;
				writeDigits(packed);
			}
			for (const { key, write } of others) write((value as Values)[key]);
		},
		read: () => {
			const value = table.clone(blank);
			if (hasDigits) {
				let packed = readDigits();
				for (const { key, base, values } of digits) {
					value[key] = values[packed % base];
					packed = packed.idiv(base);
				}
			}
			for (const { key, read } of others) value[key] = read();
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
