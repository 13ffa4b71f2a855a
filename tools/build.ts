import { build } from "./lib/build";
import { parseFlags } from "./lib/flags";
import { releasePlace, testPlace } from "./lib/paths";

export default async function (args: string[]): Promise<void> {
	parseFlags(args, {});
	await build();
	console.log(`Built ${releasePlace.file} (the game) and ${testPlace.file} (the game with its tests).`);
}
