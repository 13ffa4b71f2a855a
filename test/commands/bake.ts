import { host, World } from "test/engine";
import { exportTree } from "test/engine/instances/Exporter";
import { nodeOf } from "test/engine/instances/nodeOf";
import { applyAssets } from "test/support/assets";

const OUTPUT = "build/baked";

interface Builders {
	readonly buildTown: () => Instance;
	readonly buildTemplates: () => Instance;
}

/** Runs the code in `world` once, and writes what it builds as model files for Rojo. */
export function run(): void {
	const world = new World({ place: "test", runScripts: false });
	const server = world.startServer();
	const { buildTown, buildTemplates } = server.require<Builders>("ServerStorage.World");
	const town = exportTree(nodeOf(server.run(buildTown)));
	const templates = exportTree(nodeOf(server.run(buildTemplates)));
	world.log.assertClean();
	applyAssets(templates, "assets");

	host.fs.writeDir(OUTPUT);
	host.fs.writeFile(`${OUTPUT}/Town.rbxm`, host.roblox.serializeModel([town]));
	host.fs.writeFile(`${OUTPUT}/Templates.rbxm`, host.roblox.serializeModel([templates]));
}
