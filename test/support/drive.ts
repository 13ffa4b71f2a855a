import { type Client, cloudOf, host, World, type WorldOptions } from "test/engine";
import { withStack } from "test/engine/core/errors";
import { countArgs, expand } from "test/engine/core/varargs";
import { putRawSave, putSave, storedSave, waitForSession } from "./saves";

/** Lune would print any instance as "<userdata>". */
function show(...values: Array<unknown>): void {
	for (const index of $range(0, countArgs(values) - 1)) {
		const value = values[index];
		if (typeIs(value, "Instance")) values[index] = value.GetFullName();
	}
	print(expand(values));
}

/** Runs a Luau script against the scenario API. It throws if the script does, or if the game reports a problem. */
export function drive(source: string, name: string, output: (...values: Array<unknown>) => void = show): void {
	const worlds = new Array<World>();
	const newWorld = (options?: WorldOptions) => {
		const world = new World(options);
		worlds.push(world);
		return world;
	};
	const globals = {
		...(host.datatypes as unknown as object),
		world: newWorld(),
		newWorld,
		cloudOf,
		profileOf: (client: Client) => waitForSession(client).data,
		putSave,
		putRawSave,
		storedSave,
		print: output,
	};

	const [ok, problem] = xpcall(
		() => host.compile(source, name, globals, false)(globals, undefined, host.require),
		withStack,
	);
	const failures = ok ? [] : [problem];
	for (const world of worlds) {
		const [isClean, reported] = pcall(() => world.log.assertClean());
		if (!isClean) failures.push(`The game reported:\n${reported}`);
	}
	if (!failures.isEmpty()) error(failures.join("\n"), 0);
}
