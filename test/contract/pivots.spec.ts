import { Workspace } from "@rbxts/services";

export = () => {
	const expectAt = (actual: Vector3, x: number, y: number, z: number) =>
		assert(actual.FuzzyEq(new Vector3(x, y, z), 1e-3), `${actual} is not ${x}, ${y}, ${z}`);

	/** Two cubes of 2 studs, at x = 0 and x = 4. */
	function pair() {
		const model = new Instance("Model");
		const [left, right] = [0, 4].map((x) => {
			const part = new Instance("Part");
			part.Size = Vector3.one.mul(2);
			part.Position = new Vector3(x, 0, 0);
			part.Parent = model;
			return part;
		});
		return { model, left, right };
	}

	it("keeps Position and Orientation in step with CFrame", () => {
		const part = new Instance("Part");
		part.Orientation = new Vector3(0, 90, 0);
		part.Position = new Vector3(1, 2, 3);
		expectAt(part.CFrame.Position, 1, 2, 3);
		expectAt(part.CFrame.LookVector, -1, 0, 0);
		expectAt(part.Orientation, 0, 90, 0);
	});

	it("pivots a new model about the centre of its box", () => {
		const { model } = pair();
		expectAt(model.GetPivot().Position, 2, 0, 0);
		expectAt(model.GetBoundingBox()[1], 6, 2, 2);
	});

	it("moves a model's parts and pivot together", () => {
		const { model, right } = pair();
		model.WorldPivot = CFrame.identity;
		model.PivotTo(new CFrame(0, 10, 0).mul(CFrame.Angles(0, math.pi / 2, 0)));
		expectAt(right.Position, 0, 10, -4);
		expectAt(model.GetPivot().Position, 0, 10, 0);
	});

	it("takes the pivot from the PrimaryPart and its offset", () => {
		const { model, right } = pair();
		right.PivotOffset = new CFrame(0, -1, 0);
		model.PrimaryPart = right;
		expectAt(model.GetPivot().Position, 4, -1, 0);
	});

	it("scales about the pivot, to a scale and not by one", () => {
		const { model, left, right } = pair();
		model.PrimaryPart = left;
		model.ScaleTo(3);
		model.ScaleTo(2);
		expectAt(right.Position, 8, 0, 0);
		expectAt(right.Size, 4, 4, 4);
		expect(model.GetScale()).to.be.near(2, 1e-6);
	});

	it("keeps a pivot that was set before the model had parts, in a clone too", () => {
		const model = new Instance("Model");
		model.WorldPivot = CFrame.identity;
		pair().right.Parent = model;
		expectAt(model.Clone().GetPivot().Position, 0, 0, 0);
	});

	it("moves a part in bulk even while it is out of the world", () => {
		const { left } = pair();
		Workspace.BulkMoveTo([left], [new CFrame(0, 7, 0)], Enum.BulkMoveMode.FireCFrameChanged);
		expectAt(left.Position, 0, 7, 0);
	});

	it("places an attachment by its part", () => {
		const { right } = pair();
		const attachment = new Instance("Attachment", right);
		attachment.Position = Vector3.yAxis;
		expectAt(attachment.WorldPosition, 4, 1, 0);
	});
};
