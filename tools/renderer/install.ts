import { existsSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../lib/failure";
import { cacheDir } from "../lib/paths";
import { runQuietly, versionOf } from "../lib/process";

const VERSION = "1.0.0rc1";
const PYTHONS = ["python3.12", "python3", "python"];

const venv = join(cacheDir, `rhr-${VERSION}`);
const inVenv = (program: string) =>
	process.platform === "win32" ? join(venv, "Scripts", `${program}.exe`) : join(venv, "bin", program);

async function findPython(): Promise<string> {
	for (const python of PYTHONS) {
		if ((await versionOf(python))?.startsWith("Python 3.12.")) return python;
	}
	throw new Failure("Pictures need Python 3.12 on PATH. Install it from https://www.python.org/downloads/.");
}

/** The renderer's command, installed first if need be. */
export async function installRenderer(): Promise<string> {
	const command = inVenv("rhr");
	if (existsSync(command)) return command;

	const python = await findPython();
	console.error(`Installing the renderer into ${venv}. This takes a minute, once.`);
	await runQuietly(python, ["-m", "venv", venv]);
	await runQuietly(inVenv("python"), ["-m", "pip", "install", `roblox-headless-renderer==${VERSION}`]);
	return command;
}
