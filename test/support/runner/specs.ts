/** Where a spec runs: inside a server, inside a client, or outside both, with worlds of its own. */
export type Home = "server" | "client" | "outside";

export interface Spec {
	/** As a developer knows it: "unit/shared/Formulas". */
	readonly name: string;
	readonly home: Home;
	/** The names that lead to its ModuleScript, from the DataModel or the LocalPlayer. */
	readonly path: ReadonlyArray<string>;
	readonly module: ModuleScript;
}

export const TESTEZ_PATH = ["ReplicatedStorage", "rbxts_include", "node_modules", "@rbxts", "testez", "src"];
const SHARED_TESTS = "ReplicatedStorage.Tests";

const SUITES: ReadonlyArray<{ name: string; home: Home; folder: string; runsFrom?: string }> = [
	{ name: "unit/shared", home: "server", folder: `${SHARED_TESTS}.unit` },
	{ name: "unit/server", home: "server", folder: "ServerStorage.Tests.unit" },
	{
		name: "unit/client",
		home: "client",
		folder: "StarterPlayer.StarterPlayerScripts.Tests.unit",
		runsFrom: "PlayerScripts.Tests.unit",
	},
	{ name: "contract/server", home: "server", folder: `${SHARED_TESTS}.contract` },
	{ name: "contract/client", home: "client", folder: `${SHARED_TESTS}.contract` },
	{ name: "scenarios", home: "outside", folder: `${SHARED_TESTS}.scenarios` },
];

export function follow(root: Instance | undefined, path: ReadonlyArray<string>): Instance | undefined {
	let at = root;
	for (const name of path) at = at?.FindFirstChild(name);
	return at;
}

/** Every spec in the test place. Those under a folder called `long` are the long ones. */
export function findSpecs(long: boolean): Array<Spec> {
	const specs = new Array<Spec>();
	for (const { name, home, folder, runsFrom = folder } of SUITES) {
		const visit = (instance: Instance, trail: ReadonlyArray<string>) => {
			const [stem] = trail.join("/").match("^(.+)%.spec$");
			if (stem !== undefined && trail.includes("long") === long) {
				const path = [...runsFrom.split("."), ...trail];
				specs.push({ name: `${name}/${stem}`, home, path, module: instance as ModuleScript });
			}
			for (const child of instance.GetChildren()) visit(child, [...trail, child.Name]);
		};
		const root = follow(game, folder.split("."));
		if (root) visit(root, []);
	}
	return specs.sort((a, b) => a.name < b.name);
}
