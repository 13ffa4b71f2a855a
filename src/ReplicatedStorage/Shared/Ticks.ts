import { RunService } from "@rbxts/services";

// Successive ticks start this share of their period apart, which spreads any number of them evenly over frames.
const GOLDEN_RATIO = 0.618;
let started = 0;

/** Calls `tick` every `seconds`, under a MicroProfiler label. It must not yield. */
export function every(label: string, seconds: number, tick: () => void): RBXScriptConnection {
	let elapsed = ((started++ * GOLDEN_RATIO) % 1) * seconds;
	return RunService.Heartbeat.Connect((deltaTime) => {
		elapsed += deltaTime;
		if (elapsed < seconds) return;
		elapsed %= seconds;
		debug.profilebegin(label);
		tick();
		debug.profileend();
	});
}
