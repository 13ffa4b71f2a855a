import { type Codec, int, oneOf } from "./bits";

export * from "./bits";
export * from "./records";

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
