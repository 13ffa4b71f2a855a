import { build } from "./lib/build";
import { Failure } from "./lib/failure";
import { parseFlags, toggle } from "./lib/flags";
import { runLune } from "./lib/lune";
import { releasePlace } from "./lib/paths";
import { run } from "./lib/process";
import { tool } from "./lib/toolchain";

const ID = { pattern: /^[1-9]\d*$/, form: "a number" };

const SETTINGS = {
	ROBLOX_API_KEY: { pattern: /^\S+$/, form: "one word", meaning: "an Open Cloud key that may write universe-places" },
	ROBLOX_UNIVERSE_ID: { ...ID, meaning: "the game's universe id" },
	ROBLOX_PLACE_ID: { ...ID, meaning: "the id of its start place" },
};

function setting(name: string): string {
	return process.env[name]?.trim() ?? "";
}

function checkSettings(): void {
	const problems = Object.entries(SETTINGS)
		.filter(([name, { pattern }]) => !pattern.test(setting(name)))
		.map(
			([name, { form, meaning }]) =>
				`${name} ${setting(name) === "" ? "is not set" : `must be ${form}`}: ${meaning}.`,
		);
	if (problems.length > 0)
		throw new Failure([...problems, "See docs/publishing.md. Nothing was uploaded."].join("\n"));
}

export default async function (args: string[]): Promise<void> {
	const { flags } = parseFlags(args, { "dry-run": toggle });
	checkSettings();
	await build();
	await runLune("doctor", {});

	const [key, universe, place] = Object.keys(SETTINGS).map(setting);
	const target = `place ${place} of universe ${universe}`;
	if (flags["dry-run"])
		return console.log(`\nReady to publish ${releasePlace.project} to ${target}. Nothing was uploaded.`);

	const upload = [
		"upload",
		releasePlace.project,
		`--api_key=${key}`,
		`--universe_id=${universe}`,
		`--asset_id=${place}`,
	];
	await run(await tool("rojo"), upload).catch(() => {
		// The failure's own message may quote the command line, key and all.
		throw new Failure(`The upload to ${target} failed.`);
	});
	console.log(`\nPublished to ${target}. Servers that are already running keep the old version until they restart.`);
}
