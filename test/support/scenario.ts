import { World, type WorldOptions } from "test/engine";
import { withStack } from "test/engine/core/errors";

/**
 * Plays in a fresh world, and fails on any error or warning that `world.log` was not told to expect:
 * `it("...", () => scenario((world) => { ... }))`.
 */
export function scenario(play: (world: World) => void, options?: WorldOptions): void {
	const world = new World(options);
	const [ok, problem] = xpcall(() => play(world), withStack);
	if (!ok) {
		// An error in the game is the usual reason that a scenario goes wrong further on.
		const output = world.log.describeProblems();
		error(output === "" ? problem : `${problem}\nThe game had reported:\n${output}`, 0);
	}
	world.log.assertClean();
}
