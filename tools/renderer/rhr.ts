import { resolve } from "node:path";
import { execa } from "execa";
import { Failure } from "../lib/failure";
import { installRenderer } from "./install";

const SETTINGS = {
	// Otherwise it fetches assets with the login of a signed-in Studio.
	RHR_OFFLINE: "1",
	RHR_TOOL_DOWNLOAD: "0",
	RHR_BROWSER_DOWNLOAD: "0",
	RHR_WEBGL: "software",
	// Its browser is this clone's own, so stopping it disturbs no other.
	RHR_CACHE_DIR: resolve("build/renderer"),
};

/** Runs one of the renderer's commands, and gives what it printed. */
export type Rhr = (...args: string[]) => Promise<string>;

/** Lends the renderer to `work`, and stops what it leaves running. */
export async function withRenderer<T>(needsBrowser: boolean, work: (rhr: Rhr) => Promise<T>): Promise<T> {
	const call = execa({ env: SETTINGS, reject: false });
	const command = await installRenderer();
	if (needsBrowser && !/^browser\s+ok/m.test((await call(command, ["doctor"])).stdout)) {
		throw new Failure("Pictures need Chrome or Chromium. Install one, or set RHR_BROWSER to its path.");
	}
	try {
		return await work(async (...args) => {
			const result = await call(command, args);
			if (result.failed) throw new Failure(`The renderer failed on ${args[1]}:\n${result.stderr}`);
			return result.stdout;
		});
	} finally {
		await call(command, ["browser", "stop"]);
		await call(command, ["server", "stop"]);
	}
}
