import { run } from "./process";
import { tool } from "./toolchain";

export const BOOTSTRAP = "tools/bootstrap.luau";

/** The command line that runs `test/commands/<command>` from the built test place. */
export async function luneCommand(command: string, args: object): Promise<[program: string, args: string[]]> {
	return [await tool("lune"), ["run", BOOTSTRAP, command, JSON.stringify(args)]];
}

export async function runLune(command: string, args: object): Promise<void> {
	await run(...(await luneCommand(command, args)));
}
