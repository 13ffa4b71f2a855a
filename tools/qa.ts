import { build } from "./lib/build";
import { parseFlags } from "./lib/flags";
import { testPlace } from "./lib/paths";

export default async function (args: string[]): Promise<void> {
	parseFlags(args, {});
	await build();
	console.log(`Built ${testPlace.file}. Open it in Roblox Studio and press Play: the specs print their count in Output.
Type /qa in the chat for the commands, or /bots to start the load test (docs/qa.md).`);
}
