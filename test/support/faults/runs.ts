import { World } from "test/engine";
import type { PlaytestOptions } from "../playtest";
import { countViolations, describeVerdict, type FaultResult, playtestWithFaults } from ".";

/** Level 3, so that staff and the tip jar keep every save changing. */
export function faultOptions(seed: number, minutes: number, players: number): PlaytestOptions {
	return { seed, minutes, players, servers: 3, level: 3, fps: 5, input: "mixed", pace: "fast" };
}

export function assertNothingIsLost(options: PlaytestOptions): FaultResult {
	const world = new World({ seed: options.seed });
	const result = playtestWithFaults(world, options);
	assert(countViolations(result) === 0, describeVerdict(result));
	world.log.assertClean();
	return result;
}
