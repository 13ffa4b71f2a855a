import { availableParallelism } from "node:os";
import { execa } from "execa";
import { build } from "./lib/build";
import { Failure } from "./lib/failure";
import { oneOf, parseFlags, toggle } from "./lib/flags";
import { luneCommand } from "./lib/lune";
import { installRenderer } from "./renderer/install";
import { clearPending, describeProblems, type Problem, renderPending } from "./renderer/pictures";

const FLAGS = {
	check: toggle,
	device: oneOf("usual", "small", "android", "phone", "tablet", "laptop", "desktop", "console"),
	language: oneOf("usual", "en", "id"),
	text: oneOf("medium", "large", "larger", "largest"),
};

/** Plays one share of the moments. The command prints a line for each problem: where, a tab, and what. */
async function play(args: object): Promise<Problem[]> {
	const result = await execa(...(await luneCommand("shots", args)), { reject: false, all: true });
	if (result.failed) throw new Failure(result.all);
	return result.stdout
		.split("\n")
		.filter((line) => line !== "")
		.map((line) => {
			const [where, ...what] = line.split("\t");
			return { where, what: what.join(" ").replaceAll("\r", "\n") };
		});
}

export default async function (args: string[]): Promise<void> {
	const { flags, words } = parseFlags(args, FLAGS, 1);
	await installRenderer();
	await build();
	clearPending();

	const shards = availableParallelism();
	const shares = Array.from({ length: shards }, (_, shard) =>
		play({ ...flags, filter: words[0] ?? "", shard, shards }),
	);
	const problems = [...(await Promise.all(shares)).flat(), ...(await renderPending())];
	if (problems.length > 0) throw new Failure(describeProblems(problems));
	if (flags.check) console.log("Every screen can be read and pressed.");
}
