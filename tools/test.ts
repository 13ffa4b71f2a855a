import { execa } from "execa";
import { build } from "./lib/build";
import { Failure } from "./lib/failure";
import { parseFlags, toggle } from "./lib/flags";
import { luneCommand } from "./lib/lune";

const SHARDS = 2;
const SUMMARY = /^(\d+) passed, (\d+) failed$/;

interface Tally {
	passed: number;
	failed: number;
}

async function runShard(shard: number, selection: { filter?: string; long: boolean }): Promise<Tally> {
	const lune = execa(...(await luneCommand("test", { ...selection, shard, shards: SHARDS })), {
		stderr: "inherit",
		buffer: false,
		reject: false,
	});

	let tally: Tally | undefined;
	for await (const line of lune) {
		const summary = SUMMARY.exec(line);
		if (summary === null) console.log(line);
		else tally = { passed: Number(summary[1]), failed: Number(summary[2]) };
	}

	const { failed, exitCode, signal } = await lune;
	if (tally !== undefined && (!failed || tally.failed > 0)) return tally;
	console.log(
		`Shard ${shard + 1} of ${SHARDS} did not finish cleanly (${signal ?? `exit code ${exitCode}`}), which counts as a failure.`,
	);
	return { passed: tally?.passed ?? 0, failed: 1 };
}

export default async function (args: string[]): Promise<void> {
	const { flags, words } = parseFlags(args, { long: toggle }, Infinity);
	const filter = words.length > 0 ? words.join(" ") : undefined;
	await build();

	const shards = Array.from({ length: SHARDS }, (_, index) => runShard(index, { filter, long: flags.long }));
	const tallies = await Promise.all(shards);
	const passed = tallies.reduce((sum, tally) => sum + tally.passed, 0);
	const failed = tallies.reduce((sum, tally) => sum + tally.failed, 0);

	if (passed + failed === 0)
		console.log(filter === undefined ? "There are no tests." : `No test matches "${filter}".`);
	console.log(`${passed} passed, ${failed} failed`);
	if (failed > 0 || passed === 0) throw new Failure();
}
