import { plotCount } from "shared/Config/Layout";
import { host } from "test/engine";
import { type Blueprint, placeBlueprint } from "test/engine/instances/blueprint";
import { launchReport } from "test/support/launchReport";
import { assertSame } from "test/support/same";

/** All that the test place adds. */
const TEST_ONLY = [
	"ReplicatedStorage.Tests",
	"ReplicatedStorage.rbxts_include.node_modules.@rbxts.testez",
	"ReplicatedStorage.rbxts_include.node_modules.@rbxts.flamework-binary-serializer",
	"ServerScriptService.Qa",
	"ServerStorage",
	"StarterPlayer.StarterPlayerScripts.Bot",
	"StarterPlayer.StarterPlayerScripts.Qa",
	"StarterPlayer.StarterPlayerScripts.Tests",
];

const childrenOf = (blueprint: Blueprint) => blueprint.children.map((child) => child.values.Name as string);
const service = (name: string) => placeBlueprint("release").children.find(({ info }) => info.name === name)!.source;

function visit(blueprint: Blueprint, visitor: (blueprint: Blueprint) => void): void {
	visitor(blueprint);
	for (const child of blueprint.children) visit(child, visitor);
}

function contentOf({ info, values, hidden, attributes, tags, refs, source }: Blueprint): object {
	const targets = new Map<string, string>();
	refs?.forEach((target, name) => targets.set(name, target.GetFullName()));
	return { [source.GetFullName()]: { class: info.name, values, hidden, attributes, tags, targets } };
}

function compare(release: Blueprint, test: Blueprint): void {
	const shipped = test.children.filter((child) => !TEST_ONLY.includes(child.source.GetFullName()));
	assertSame(childrenOf(release).join(), childrenOf({ ...test, children: shipped }).join());
	release.children.forEach((child, index) => {
		assertSame(contentOf(child), contentOf(shipped[index]));
		compare(child, shipped[index]);
	});
}

export = () => {
	it("has the town with all its plots, and the templates", () => {
		const place = placeBlueprint("release").source;
		const town = place.FindFirstChild("Workspace")!.FindFirstChild("Town")!;
		const plots = town
			.GetDescendants()
			.filter((it) => it.IsA("Model") && it.Name.match("^Plot_?%d+$")[0] !== undefined);
		expect(plots.size()).to.equal(plotCount);
		const templates = place.FindFirstChild("ReplicatedStorage")!.FindFirstChild("Templates")!;
		expect(templates.GetChildren().isEmpty()).to.equal(false);
	});

	it("streams, and defers its signals", () => {
		expect(service("Workspace").StreamingEnabled).to.equal(true);
		expect(service("Workspace").SignalBehavior).to.equal(Enum.SignalBehavior.Deferred);
	});

	it("sends each plot's model at join, as the client waits for all of them before it starts", () => {
		expect(service("Workspace").ModelStreamingBehavior).to.equal(Enum.ModelStreamingBehavior.Legacy);
	});

	it("clips a turned ear or sticker that scrolls out of its list", () => {
		expect(service("StarterGui").ClipsDescendantsSupportsRotation).to.equal(Enum.RolloutState.Enabled);
	});

	it("never locks the mouse away from the buttons, by first person or by shift lock", () => {
		expect((service("StarterPlayer").CameraMinZoomDistance as number) >= 2).to.equal(true);
		expect(service("StarterPlayer").EnableMouseLockOption).to.equal(false);
	});

	it("holds no test, no bot and no code that builds the town", () => {
		visit(placeBlueprint("release"), ({ source }) => {
			const path = source.GetFullName();
			const isTestOnly = TEST_ONLY.includes(path) || source.Name.match("%.spec$")[0] !== undefined;
			assert(!isTestOnly, `the release place has ${path}`);
		});
	});

	it("keeps the list of codes on the server", () => {
		const sourceOf = (module: Instance) => (module as Instance & { Source: string }).Source;
		const place = placeBlueprint("release").source;
		const server = place.FindFirstChild("ServerScriptService")!;
		const list = sourceOf(server.FindFirstChild("QuestService", true)!.FindFirstChild("codes")!);
		const codes = new Array<string>();
		for (const [code] of list.gmatch("\n\t(%u+) = {")) codes.push(code as string);
		expect(codes.isEmpty()).to.equal(false);
		for (const module of place.GetDescendants()) {
			if (!module.IsA("LuaSourceContainer") || module.IsDescendantOf(server)) continue;
			const leaked = codes.find((code) => sourceOf(module).find(`"${code}"`, 1, true)[0] !== undefined);
			assert(leaked === undefined, `${module.GetFullName()} names the code ${leaked}`);
		}
	});

	it("has no mistake in its dashboard ids", () => {
		expect(launchReport().isSafe).to.equal(true);
	});

	it("holds no package that is only for development", () => {
		const manifest = host.serde.decode("json", host.fs.readFile("package.json")) as { devDependencies: object };
		visit(placeBlueprint("release"), ({ source }) => {
			const name = `${source.Parent?.Name}/${source.Name}`;
			assert(!(name in manifest.devDependencies), `the release place has ${name}`);
		});
	});

	it("is the test place in every other instance, property and line of source", () => {
		compare(placeBlueprint("release"), placeBlueprint("test"));
	});
};
