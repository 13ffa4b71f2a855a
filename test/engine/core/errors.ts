/** Throws as Roblox does: the message alone, with no position inside the engine. */
export function raise(message: string): never {
	error(message, 0);
}

export function notModelled(what: string): never {
	raise(`${what} is not modelled by the headless engine`);
}

/** Throws unless an argument has the type that Roblox asks for. */
export function expectType<K extends keyof CheckableTypes>(value: unknown, kind: K, what: string): CheckableTypes[K] {
	if (typeOf(value) !== kind) raise(`invalid argument to ${what}: ${kind} expected, got ${typeOf(value)}`);
	return value as CheckableTypes[K];
}

const PLUMBING = ["Tests.engine.core.", "rbxts_include.RuntimeLib", ".testez.", "tools/bootstrap", "[C]", "__mlua"];

/** An error with its stack, less the frames that every stack has. Use it as the handler of `xpcall`. */
export function withStack(problem: unknown): string {
	const frames = debug
		.traceback(undefined, 2)
		.split("\n")
		.filter((frame) => frame !== "" && !PLUMBING.some((part) => frame.find(part, 1, true)[0] !== undefined));
	return [tostring(problem), ...frames].join("\n    ");
}
