import { Failure } from "./lib/failure";
import { parseFlags } from "./lib/flags";
import { run } from "./lib/process";
import { tool } from "./lib/toolchain";

const CHECKS: Record<string, () => Promise<void>> = {
	prettier: () => run("prettier", ["--check", "--log-level", "warn", "."]),
	stylua: () => run("stylua", ["--check", "."]),
	selene: async () => run(await tool("selene"), ["--no-summary", "tools", "test"]),
	imports: () => run("depcruise", ["src", "test", "world", "tools"]),
	tsc: () => run("tsc", ["--project", "tools"]),
	eslint: () => run("eslint", ["--max-warnings", "0", "."]),
};

/** Runs every check, or the named ones, and goes on after a failure so that one run shows all there is to fix. */
export default async function (args: string[]): Promise<void> {
	const all = Object.keys(CHECKS);
	const { words } = parseFlags(args, {}, Infinity);
	const unknown = words.find((word) => !all.includes(word));
	if (unknown !== undefined) throw new Failure(`There is no check "${unknown}". Choose from ${all.join(", ")}.`);

	const failed: string[] = [];
	for (const name of words.length > 0 ? words : all) {
		console.log(`Checking: ${name}`);
		await CHECKS[name]().catch((error: Error) => {
			if (error.message !== "") console.error(error.message);
			failed.push(name);
		});
	}

	if (failed.length > 0) throw new Failure(`Failed: ${failed.join(", ")}. "npm run format" fixes formatting.`);
	console.log("Lint is clean.");
}
