import { Failure } from "./lib/failure";

interface Command {
	default: (args: string[]) => Promise<void>;
}

const [name, ...args] = process.argv.slice(2);

try {
	const command = (await import(`./${name}.ts`)) as Command;
	await command.default(args);
} catch (error) {
	if (!(error instanceof Failure)) throw error;
	if (error.message !== "") console.error(error.message);
	process.exitCode = 1;
}
