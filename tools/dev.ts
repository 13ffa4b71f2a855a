import { setTimeout as sleep } from "node:timers/promises";
import { watch } from "chokidar";
import { execa } from "execa";
import { bake, build } from "./lib/build";
import { Failure } from "./lib/failure";
import { integer, parseFlags, toggle } from "./lib/flags";
import { releasePlace, testPlace } from "./lib/paths";
import { runIfStale } from "./lib/step";
import { tool } from "./lib/toolchain";

/** The compiler writes many files for one edit. */
const SETTLE_MS = 500;
const RESTART_MS = 2000;

/** Rojo crashes when a watched folder disappears, as on a change of branch, so it is restarted once it has served. */
async function serve(project: string, port: number, cancelSignal: AbortSignal): Promise<void> {
	let hasServed = false;
	for (;;) {
		const rojo = await execa(await tool("rojo"), ["serve", project, "--port", String(port)], {
			stdout: ["pipe", "inherit"],
			stderr: "inherit",
			reject: false,
			cancelSignal,
		});
		if (rojo.isCanceled) return;
		hasServed ||= rojo.stdout.includes("listening");
		if (!hasServed)
			throw new Failure(`Rojo could not start. If port ${port} is taken, choose another with --port.`);

		console.error("Rojo stopped. Restarting it: connect the plugin again.");
		await sleep(RESTART_MS);
		if (cancelSignal.aborted) return;
	}
}

async function compileOnChange(cancelSignal: AbortSignal): Promise<void> {
	const rbxtsc = await execa("rbxtsc", ["--watch"], {
		preferLocal: true,
		stdio: "inherit",
		reject: false,
		cancelSignal,
	});
	if (!rbxtsc.isCanceled) throw new Failure("The compiler stopped.");
}

function bakeOnChange(cancelSignal: AbortSignal): void {
	let timer: NodeJS.Timeout | undefined;
	let baking = Promise.resolve();
	const bakeNext = () => {
		baking = baking
			.then(() => runIfStale(bake))
			.catch((error: Error) => console.error(`The bake failed. The next change tries again. ${error.message}`));
	};

	const watcher = watch(bake.inputs, { ignoreInitial: true }).on("all", () => {
		clearTimeout(timer);
		timer = setTimeout(bakeNext, SETTLE_MS);
	});
	cancelSignal.addEventListener("abort", () => void watcher.close());
}

export default async function (args: string[]): Promise<void> {
	const { flags } = parseFlags(args, { tests: toggle, port: integer(34872, 1, 65535) });
	const place = flags.tests ? testPlace : releasePlace;
	await build();
	console.log(
		`Open ${place.file} in Studio, since live sync cannot apply place settings, then connect Rojo's plugin.`,
	);
	console.log(`If Studio lacks the plugin, close Studio and run: "${await tool("rojo")}" plugin install`);

	const stop = new AbortController();
	bakeOnChange(stop.signal);
	try {
		await Promise.all([compileOnChange(stop.signal), serve(place.project, flags.port, stop.signal)]);
	} finally {
		stop.abort();
	}
}
