import type { Context } from "../core/Context";
import { raise } from "../core/errors";
import { describeScreen } from "./reading";

/** How long a player waits for something to appear before the scenario fails. */
const PATIENCE_SECONDS = 10;
const GLANCE_SECONDS = 0.05;
/** So that a wait of n frames does not end a rounding error short of the last. */
const ROUNDING = 1e-6;

export function passFrames(context: Context, count: number): void {
	context.world.wait(count / context.frameRate + ROUNDING);
}

/** Runs the world until `obstacle` names none, and fails with the last one that it named if that takes too long. */
export function waitOut(context: Context, obstacle: () => string | undefined, seconds = PATIENCE_SECONDS): void {
	const { world } = context;
	const deadline = world.now + seconds;
	for (let problem = obstacle(); problem !== undefined; problem = obstacle()) {
		if (context.scheduler.stopped) raise(`${context.name} is no longer in the game, and ${problem}`);
		if (world.now >= deadline) {
			raise(
				`${context.name} waited ${seconds} s, but ${problem}. ${describeScreen(context)}\n${world.log.describeProblems()}`,
			);
		}
		world.wait(math.max(GLANCE_SECONDS, 1 / context.frameRate));
	}
}
