import { CollectionService, ReplicatedStorage, Workspace } from "@rbxts/services";

export = () => {
	const loose = (instance: Instance) => instance as unknown as Record<string, unknown>;

	it("refuses an unknown member, a wrong type and a read-only property", () => {
		const part = loose(new Instance("Part"));
		expect(() => part.Colour).to.throw("not a valid member");
		expect(() => (part.Colour = 1)).to.throw("not a valid member");
		expect(() => (part.Size = 1)).to.throw();
		expect(() => (part.Material = Enum.PartType.Ball)).to.throw();
		expect(() => (part.ClassName = "Model")).to.throw();
	});

	it("refuses what only a place file may set, and what only Roblox may make", () => {
		expect(() => (loose(Workspace).StreamingEnabled = false)).to.throw();
		expect(() => loose(Workspace).SignalBehavior).to.throw();
		expect(() => new Instance("PlayerGui" as "Folder")).to.throw();
	});

	it("stores floats in 32 bits, and takes an enum by name", () => {
		const part = new Instance("Part");
		part.Transparency = 0.3;
		expect(part.Transparency).never.to.equal(0.3);
		expect(part.Transparency).to.be.near(0.3, 1e-6);
		loose(part).Material = "Neon";
		expect(part.Material).to.equal(Enum.Material.Neon);
	});

	it("is an Instance to typeof, and finds a child as a member", () => {
		const folder = new Instance("Folder");
		const child = new Instance("Part", folder);
		expect(typeOf(folder)).to.equal("Instance");
		expect(typeOf(folder.ChildAdded)).to.equal("RBXScriptSignal");
		expect(loose(folder).Part).to.equal(child);
		expect(child.GetFullName()).to.equal("Folder.Part");
	});

	it("locks what is destroyed, with all under it", () => {
		const folder = new Instance("Folder");
		const child = new Instance("Part", folder);
		folder.Destroy();
		expect(child.Parent).never.to.be.ok();
		expect(() => (child.Parent = Workspace)).to.throw("locked");
	});

	it("refuses a loop of parents", () => {
		const folder = new Instance("Folder");
		expect(() => (folder.Parent = new Instance("Folder", folder))).to.throw("circular");
	});

	it("points a clone's references at its own parts, and leaves out what is not Archivable", () => {
		const model = new Instance("Model");
		model.PrimaryPart = new Instance("Part", model);
		model.SetAttribute("Id", 2 ** 40);
		new Instance("Folder", model).Archivable = false;
		const clone = model.Clone();
		expect(clone.PrimaryPart!.Parent).to.equal(clone);
		expect(clone.GetChildren().size()).to.equal(1);
		expect(clone.GetAttribute("Id")).to.equal(2 ** 40);
	});

	it("refuses a table as an attribute, and a name with a space", () => {
		const folder = new Instance("Folder");
		expect(() => folder.SetAttribute("List", {} as never)).to.throw();
		expect(() => folder.SetAttribute("Two words", 1)).to.throw();
	});

	it("waits for a child, or gives up after the timeout", () => {
		const folder = new Instance("Folder");
		task.delay(0.05, () => new Instance("Part", folder));
		expect(folder.WaitForChild("Part").ClassName).to.equal("Part");
		expect(folder.WaitForChild("Nothing", 0.05)).never.to.be.ok();
	});

	it("lists a tagged instance only while it is in the game", () => {
		const folder = new Instance("Folder");
		const count = () => CollectionService.GetTagged("Contract").size();
		folder.AddTag("Contract");
		expect(count()).to.equal(0);
		folder.Parent = ReplicatedStorage;
		expect(count()).to.equal(1);
		folder.Destroy();
		expect(count()).to.equal(0);
	});
};
