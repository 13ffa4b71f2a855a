import { build } from "./lib/build";
import { parseFlags } from "./lib/flags";
import { runLune } from "./lib/lune";

export default async function (args: string[]): Promise<void> {
	parseFlags(args, {});
	await build();
	await runLune("doctor", {});
}
