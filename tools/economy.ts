import { build } from "./lib/build";
import { parseFlags, toggle } from "./lib/flags";
import { runLune } from "./lib/lune";

export default async function (args: string[]): Promise<void> {
	const { flags } = parseFlags(args, { json: toggle });
	await build();
	await runLune("economy", flags);
}
