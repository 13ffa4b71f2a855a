import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const STAMPS = "build/stamps";

export interface Step {
	name: string;
	/** Files and folders. One that does not exist counts as empty. */
	inputs: string[];
	outputs: string[];
	run: () => Promise<void> | void;
}

function filesIn(path: string): string[] {
	const stats = statSync(path, { throwIfNoEntry: false });
	if (stats === undefined) return [];
	if (!stats.isDirectory()) return [path];
	return readdirSync(path)
		.sort()
		.flatMap((name) => filesIn(join(path, name)));
}

function fingerprint(paths: string[]): string {
	const hash = createHash("sha1");
	for (const file of paths.flatMap(filesIn)) hash.update(`\0${file}\0`).update(readFileSync(file));
	return hash.digest("hex");
}

/** Runs a step, unless its inputs and its outputs are exactly as its last successful run left them. */
export async function runIfStale(step: Step): Promise<void> {
	const stamp = join(STAMPS, step.name);
	// Taken before the run, so that an edit made meanwhile is not mistaken for built.
	const inputs = fingerprint(step.inputs);
	if (existsSync(stamp) && readFileSync(stamp, "utf8") === inputs + fingerprint(step.outputs)) return;

	mkdirSync(STAMPS, { recursive: true });
	rmSync(stamp, { force: true });
	await step.run();
	writeFileSync(stamp, inputs + fingerprint(step.outputs));
}
