import { build } from "./lib/build";
import { integer, parseFlags, toggle } from "./lib/flags";
import { runLune } from "./lib/lune";

export default async function (args: string[]): Promise<void> {
	const { flags } = parseFlags(args, {
		seed: integer(1, 0, 2 ** 31 - 1),
		json: toggle,
		long: toggle,
		profile: toggle,
	});
	await build();
	await runLune("bench", flags);
}
