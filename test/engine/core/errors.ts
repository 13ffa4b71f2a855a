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

const PLUMBING = [
	"Tests%.engine%.core%.",
	"Tests%.engine%.instances%.reflection",
	"Tests%.engine%.scripts%.require",
	"Tests%.support%.runner%.",
	"Tests%.engine%.scenario%.Peer",
	"Tests%.commands%.test:",
	"rbxts_include%.RuntimeLib:%d+ function",
	"%.testez%.",
	"tools/bootstrap",
	"^%s*%[C%]",
	"^%s*$",
];

/** An error's message and stack, less the frames that every stack has. */
export function withoutPlumbing(trace: string): string {
	return trace
		.split("\n")
		.filter((line, index) => index === 0 || !PLUMBING.some((pattern) => line.find(pattern)[0] !== undefined))
		.map((line) => line.gsub("^%s+", "")[0])
		.join("\n    ");
}

/** The handler to give `xpcall`. */
export function withStack(problem: unknown): string {
	return withoutPlumbing(debug.traceback(tostring(problem), 2));
}
