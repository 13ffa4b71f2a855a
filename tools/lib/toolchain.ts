import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { parse } from "smol-toml";
import { Failure } from "./failure";
import { cacheDir } from "./paths";
import { run, versionOf } from "./process";

export type ToolName = "rojo" | "lune" | "selene";

const MANAGERS = ["rokit", "aftman"];

const found = new Map<ToolName, Promise<string>>();

/** The command for a tool at the version in aftman.toml, installed first if need be. */
export function tool(name: ToolName): Promise<string> {
	const command = found.get(name) ?? findOrInstall(name);
	found.set(name, command);
	return command;
}

async function findOrInstall(name: ToolName): Promise<string> {
	const { tools } = parse(await readFile("aftman.toml", "utf8")) as { tools: Record<ToolName, string> };
	const version = tools[name].split("@")[1];
	const cargoRoot = join(cacheDir, `${name}-${version}`);
	const candidates = [
		join(cargoRoot, "bin", name),
		name,
		...MANAGERS.map((manager) => join(homedir(), `.${manager}`, "bin", name)),
	];

	const present = await firstAtVersion(candidates, version);
	if (present !== undefined) return present;

	await install(name, version, cargoRoot);
	const installed = await firstAtVersion(candidates, version);
	if (installed !== undefined) return installed;
	throw new Failure(`${name} ${version} was installed but does not run. Check that "${name} --version" works here.`);
}

async function firstAtVersion(commands: string[], version: string): Promise<string | undefined> {
	for (const command of commands) {
		if ((await versionOf(command))?.split(/\s+/).includes(version)) return command;
	}
	return undefined;
}

async function install(name: ToolName, version: string, cargoRoot: string): Promise<void> {
	for (const manager of MANAGERS) {
		if ((await versionOf(manager)) === undefined) continue;
		console.error(`Installing ${name} ${version} with ${manager}...`);
		return run(manager, ["install"], "stderr");
	}

	if ((await versionOf("cargo")) === undefined) {
		throw new Failure(
			`${name} ${version} is missing. Install Rokit (https://github.com/rojo-rbx/rokit) or Rust (https://rustup.rs), then run this again.`,
		);
	}
	console.error(`Building ${name} ${version} into ${cargoRoot}. This takes a few minutes, once.`);
	return run("cargo", ["install", name, "--version", version, "--locked", "--root", cargoRoot], "stderr");
}
