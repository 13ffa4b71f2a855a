import { parseArgs } from "node:util";
import { Failure } from "./failure";

export interface Flag<T> {
	fallback: T;
	/** What the flag takes, in words. A switch takes nothing. */
	takes?: string;
	/** The value, or nothing if the text is not acceptable. */
	read: (text: string) => T | undefined;
}

type Values<F> = { [K in keyof F]: F[K] extends Flag<infer T> ? T : never };

export const toggle: Flag<boolean> = { fallback: false, read: () => true };

export function integer(fallback: number, min: number, max: number): Flag<number> {
	return {
		fallback,
		takes: `a whole number from ${min} to ${max}`,
		read: (text) => (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined),
	};
}

export function positive(fallback: number): Flag<number> {
	return {
		fallback,
		takes: "a number above 0",
		read: (text) => (Number.isFinite(Number(text)) && Number(text) > 0 ? Number(text) : undefined),
	};
}

/** The first choice is the default. */
export function oneOf<const T extends string>(...choices: T[]): Flag<T> {
	return {
		fallback: choices[0],
		takes: `one of ${choices.join(", ")}`,
		read: (text) => choices.find((choice) => choice === text.toLowerCase()),
	};
}

function describe(flags: Record<string, Flag<unknown>>): string {
	const lines = Object.entries(flags).map(([name, { takes, fallback }]) =>
		takes === undefined ? `  --${name}` : `  --${name.padEnd(9)}${takes} (default ${String(fallback)})`,
	);
	return lines.length === 0 ? "This command takes no flags." : `Flags:\n${lines.join("\n")}`;
}

/** Reads a command's flags, and up to `maxWords` other arguments. Anything else is refused with the list of flags. */
export function parseFlags<F extends Record<string, Flag<unknown>>>(
	args: string[],
	flags: F,
	maxWords = 0,
): { flags: Values<F>; words: string[] } {
	const refuse = (reason: string) => new Failure(`${reason}\n${describe(flags)}`);
	const options = Object.fromEntries(
		Object.entries(flags).map(([name, { takes }]) => [name, { type: takes ? "string" : "boolean" } as const]),
	);
	const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
	if (positionals.length > maxWords && tokens.every((token) => token.kind !== "option" || token.name in options)) {
		throw refuse(`Unexpected argument "${positionals[maxWords]}". Flags go after "--": npm run NAME -- --flag.`);
	}

	const values = Object.fromEntries(Object.entries(flags).map(([name, flag]) => [name, flag.fallback]));
	for (const token of tokens) {
		if (token.kind !== "option") continue;
		if (token.name === "help") throw new Failure(describe(flags));
		if (!Object.hasOwn(flags, token.name)) throw refuse(`Unknown flag ${token.rawName}.`);

		const { takes, read } = flags[token.name];
		const value = (takes === undefined) === (token.value === undefined) ? read(token.value ?? "") : undefined;
		if (value === undefined) throw refuse(`${token.rawName} takes ${takes ?? "no value"}.`);
		values[token.name] = value;
	}
	return { flags: values as Values<F>, words: positionals };
}
