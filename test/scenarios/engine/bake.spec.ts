import { host, World } from "test/engine";
import { instantiate, readBlueprint } from "test/engine/instances/blueprint";
import { exportTree } from "test/engine/instances/Exporter";
import { nodeOf } from "test/engine/instances/nodeOf";
import { applyAssets } from "test/support/assets";

export = () => {
	const { roblox, fs } = host;

	it("keeps a model's places, pivot, references, attributes and tags through a file", () => {
		const server = new World({ runScripts: false }).startServer();
		const model = server.create("Model", "Lamp");
		const bulb = server.create("Part", "Bulb", model);
		bulb.Position = new Vector3(1, 2, 3);
		bulb.Shape = Enum.PartType.Ball;
		bulb.SetAttribute("Watts", 40);
		bulb.AddTag("Glows");
		model.WorldPivot = new CFrame(1, 0, 3);
		server.create("ObjectValue", "Source", model).Value = bulb;

		const [saved] = roblox.deserializeModel(roblox.serializeModel([exportTree(nodeOf(model))]));
		const loaded = instantiate(server.context, readBlueprint(saved)).as<
			Model & { Bulb: Part; Source: ObjectValue }
		>();
		expect(loaded.GetPivot()).to.equal(new CFrame(1, 0, 3));
		expect(loaded.Source.Value).to.equal(loaded.Bulb);
		expect(loaded.Bulb.Position).to.equal(bulb.Position);
		expect(loaded.Bulb.Shape).to.equal(Enum.PartType.Ball);
		expect(loaded.Bulb.GetAttribute("Watts")).to.equal(40);
		expect(loaded.Bulb.HasTag("Glows")).to.equal(true);
	});

	/** Returns the game's own templates, after an artist has saved this under this name. */
	function bakeWithAsset(name: string, className: "Model" | "MeshPart"): Instance {
		const directory = `build/scratch/${name}-${className}`;
		const art = roblox.Instance.new(className);
		roblox.Instance.new("TrussPart").Parent = art;
		fs.writeDir(directory);
		fs.writeFile(`${directory}/${name}.rbxm`, roblox.serializeModel([art]));
		const [templates] = roblox.deserializeModel(fs.readFile("build/baked/Templates.rbxm"));
		applyAssets(templates, directory);
		return templates;
	}

	it("puts an artist's model in the place of the template with its name", () => {
		const sofas = bakeWithAsset("sofa.cute", "Model")
			.GetDescendants()
			.filter((it) => it.Name === "sofa.cute");
		expect(sofas.map((sofa) => sofa.GetChildren()[0].ClassName).join()).to.equal("TrussPart");
	});

	it("refuses an artist's model that is named like no template, or is a bare part", () => {
		expect(() => bakeWithAsset("sofa.ctue", "Model")).to.throw("must be named like one template");
		expect(() => bakeWithAsset("sofa.cute", "MeshPart")).to.throw("Group it as a Model");
	});
};
