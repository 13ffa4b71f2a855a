import { mkdirSync, rmSync } from "node:fs";
import { BOOTSTRAP, luneCommand } from "./lune";
import { releasePlace, testPlace } from "./paths";
import { run, runQuietly } from "./process";
import { runIfStale, type Step } from "./step";
import { tool } from "./toolchain";

const BAKED = "build/baked";
const COMPILER_SETTINGS = ["tsconfig.json", testPlace.project, "package-lock.json"];

const patch: Step = {
	name: "patch",
	inputs: ["patches"],
	outputs: [],
	run: () => runQuietly("patch-package", ["--error-on-fail"]),
};

// The incremental compiler misses a change to the Rojo tree, which moves import paths in files that were not edited.
const resetCompiler: Step = {
	name: "reset-compiler",
	inputs: COMPILER_SETTINGS,
	outputs: [],
	run: () => rmSync("out/tsconfig.tsbuildinfo", { force: true }),
};

const compile: Step = {
	name: "compile",
	inputs: ["src", "test", "world", ...COMPILER_SETTINGS],
	outputs: ["out", "include"],
	run: async () => {
		console.error("Compiling...");
		await run("rbxtsc", [], "stderr");
	},
};

export const bake: Step = {
	name: "bake",
	inputs: [
		"out/world",
		"out/src/ReplicatedStorage/Shared",
		"out/test/engine",
		"out/test/commands/bake.luau",
		"out/test/support/assets.luau",
		"assets",
		BOOTSTRAP,
	],
	outputs: [BAKED],
	run: async () => {
		console.error("Baking the town...");
		mkdirSync(BAKED, { recursive: true });
		await buildPlace(testPlace);
		await run(...(await luneCommand("bake", {})), "stderr");
	},
};

async function buildPlace({ project, file }: typeof testPlace): Promise<void> {
	await runQuietly(await tool("rojo"), ["build", project, "--output", file]);
}

/** Brings the release place and the test place up to date. */
export async function build(): Promise<void> {
	// A missing tool should be heard of before a long compile, not after it.
	await tool("rojo");
	await tool("lune");
	for (const step of [patch, resetCompiler, compile, bake]) await runIfStale(step);
	await Promise.all([releasePlace, testPlace].map(buildPlace));
}
