import { build } from "./lib/build";
import { integer, oneOf, parseFlags, positive, toggle } from "./lib/flags";
import { runLune } from "./lib/lune";

export const playtestFlags = {
	players: integer(1, 1, 8),
	minutes: positive(5),
	seed: integer(1, 0, 2 ** 31 - 1),
	level: integer(1, 1, 10),
	input: oneOf("mixed", "touch", "mouse", "gamepad"),
	fps: integer(30, 5, 240),
	pace: oneOf("human", "fast"),
	servers: integer(1, 1, 8),
	faults: toggle,
	json: toggle,
};

/** Faults need players to hop and servers to hop between, and do not need smooth frames. */
const faultFlags = { ...playtestFlags, players: integer(4, 1, 8), servers: integer(3, 1, 8), fps: integer(5, 5, 240) };

export default async function (args: string[]): Promise<void> {
	const { flags } = parseFlags(args, args.includes("--faults") ? faultFlags : playtestFlags);
	await build();
	await runLune("playtest", { ...flags, story: false });
}
