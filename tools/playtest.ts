import { build } from "./lib/build";
import { integer, oneOf, parseFlags, positive, toggle } from "./lib/flags";
import { runLune } from "./lib/lune";

export const playtestFlags = {
	players: integer(1, 1, 8),
	minutes: positive(5),
	seed: integer(1, 0, 2 ** 31 - 1),
	level: integer(1, 1, 10),
	input: oneOf("mixed", "touch", "mouse", "gamepad"),
	fps: integer(30, 10, 240),
	pace: oneOf("human", "fast"),
	json: toggle,
};

export default async function (args: string[]): Promise<void> {
	const { flags } = parseFlags(args, playtestFlags);
	await build();
	await runLune("playtest", { ...flags, story: false });
}
