// The entry point of every npm script. It is plain Node, because on a fresh clone nothing is installed yet.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean } | undefined>}
 */
function packagesIn(lockfile) {
	return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, "utf8")).packages : {};
}

function packagesAreInstalled() {
	const installed = packagesIn("node_modules/.package-lock.json");
	return Object.entries(packagesIn("package-lock.json")).every(
		([path, wanted]) => path === "" || wanted?.optional || installed[path]?.version === wanted?.version,
	);
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

if (!packagesAreInstalled()) {
	console.error("Installing npm packages...");
	// Progress goes to stderr throughout, so that stdout holds only a command's result.
	const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund", { shell: true, stdio: [0, 2, 2] });
	if (status !== 0) process.exit(status ?? 1);
}

const { register } = await import("tsx/esm/api");
register({ tsconfig: "tools/tsconfig.json" });
await import("./main");
