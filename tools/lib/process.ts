import { execa } from "execa";
import { Failure } from "./failure";

/** Runs a program, or an npm package's command, on this terminal. It fails without a word: the program has said why. */
export async function run(program: string, args: string[], stdout: "stdout" | "stderr" = "stdout"): Promise<void> {
	const result = await execa(program, args, {
		preferLocal: true,
		reject: false,
		stdio: ["inherit", stdout === "stdout" ? "inherit" : 2, "inherit"],
	});
	if (result.failed) throw new Failure(result.exitCode === undefined ? result.shortMessage : "");
}

/** Like `run`, but shows the program's output only if it fails. */
export async function runQuietly(program: string, args: string[]): Promise<void> {
	const result = await execa(program, args, { preferLocal: true, reject: false, all: true });
	if (result.failed) throw new Failure(result.all || result.shortMessage);
}

/** What `program --version` prints, or nothing if there is no such program. */
export async function versionOf(program: string): Promise<string | undefined> {
	const result = await execa(program, ["--version"], { reject: false });
	return result.failed ? undefined : result.stdout;
}
