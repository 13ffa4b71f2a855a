import { resolve } from "node:path";
import { build } from "./lib/build";
import { parseFlags } from "./lib/flags";
import { runLune } from "./lib/lune";
import { releasePlace } from "./lib/paths";
import { playtestFlags } from "./playtest";

export default async function (args: string[]): Promise<void> {
	const { flags } = parseFlags(args, playtestFlags);
	await build();
	await runLune("playtest", { ...flags, story: true });
	if (flags.json) return;

	console.log(`
To play it yourself, open this file in Roblox Studio (File > Open from File) and press Play:
  ${resolve(releasePlace.file)}
To edit it live, run "npm run dev" and connect Rojo's plugin.`);
}
