import { parseFlags } from "./lib/flags";
import { run } from "./lib/process";

export default async function (args: string[]): Promise<void> {
	parseFlags(args, {});
	await run("prettier", ["--write", "--list-different", "."]);
	await run("stylua", ["."]);
}
