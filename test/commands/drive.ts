import { host } from "test/engine";
import { drive } from "test/support/drive";

export function run({ file }: { file: string }): number {
	const source = host.fs.readFile(file);
	const [ok, problem] = pcall(() => drive(source, file.match("[^/\\]+$")[0] as string));
	if (!ok) print(problem);
	return ok ? 0 : 1;
}
