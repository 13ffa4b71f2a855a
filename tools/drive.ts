import { statSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "./lib/build";
import { Failure } from "./lib/failure";
import { parseFlags } from "./lib/flags";
import { runLune } from "./lib/lune";
import { root } from "./lib/paths";
import { clearPending, describeProblems, renderPending } from "./renderer/pictures";

export default async function (args: string[]): Promise<void> {
	const { words } = parseFlags(args, {}, 1);
	if (words.length === 0) throw new Failure("Name a script: npm run drive -- file.luau (see docs/drive.md).");

	// npm moves to the repository's root, but the path was typed from wherever the user stands.
	const file = resolve(process.env.INIT_CWD ?? root, words[0]);
	if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Failure(`There is no file at ${file}.`);

	await build();
	clearPending();
	try {
		await runLune("drive", { file });
	} finally {
		const problems = await renderPending();
		if (problems.length > 0) console.error(describeProblems(problems));
	}
}
