import { type Codec, int, oneOf } from "./bits";

export * from "./bits";

export const bool: Codec<boolean> = oneOf([false, true]);

/** A number from `min` to `max` in steps of 1 / `precision`. */
export function fixed(min: number, max: number, precision: number): Codec<number> {
	const { write, read } = int(math.round(min * precision), math.round(max * precision));
	return { write: (value) => write(math.round(value * precision)), read: () => read() / precision };
}

/** Some of a short fixed list, in that list's order, at one bit each. Equal subsets are read as one shared array. */
export function subsetOf<T extends defined>(values: readonly T[]): Codec<readonly T[]> {
	const bits = new Map(values.map((value, index) => [value, 2 ** index]));
	const subsets = table
		.create(2 ** values.size(), 0)
		.map((_, mask) => table.freeze(values.filter((value) => bit32.btest(mask, bits.get(value)!))));
	const { write } = int(0, subsets.size() - 1);
	return {
		write: (subset) => {
			let mask = 0;
			for (const value of subset) mask += bits.get(value)!;
			write(mask);
		},
		read: oneOf(subsets).read,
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
