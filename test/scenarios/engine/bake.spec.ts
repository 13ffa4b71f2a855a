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

	function bakeWithAsset(name: string): Instance {
		const directory = `build/scratch/${name}`;
		fs.writeDir(directory);
		fs.writeFile(`${directory}/${name}.rbxm`, roblox.serializeModel([roblox.Instance.new("WedgePart")]));
		const templates = roblox.Instance.new("Folder");
		const [group, lamp] = [roblox.Instance.new("Folder"), roblox.Instance.new("Model")];
		lamp.Name = "Lamp";
		lamp.Parent = group;
		group.Parent = templates;
		applyAssets(templates, directory);
		return group;
	}

	it("puts an artist's model in the place of the template with its name", () => {
		const children = bakeWithAsset("Lamp").GetChildren();
		expect(children.map((child) => `${child.Name} ${child.ClassName}`).join()).to.equal("Lamp WedgePart");
	});

	it("refuses an artist's model that is named like no template", () => {
		expect(() => bakeWithAsset("Lmap")).to.throw("must be named like one template");
	});
};
