const QUARTER = math.pi / 2;

export = () => {
	/** The rotation's three rows. */
	const rowsOf = (frame: CFrame) =>
		[...frame.GetComponents()]
			.filter((_, index) => index >= 3)
			.map((value) => math.round(value) + 0)
			.join(" ");
	const isAt = (point: Vector3, x: number, y: number, z: number) => point.sub(new Vector3(x, y, z)).Magnitude < 1e-3;

	it("applies Angles as X, Y, Z, and an orientation as Y, X, Z", () => {
		expect(rowsOf(CFrame.Angles(QUARTER, QUARTER, 0))).to.equal("0 0 1 1 0 0 0 1 0");
		expect(rowsOf(CFrame.Angles(0, QUARTER, QUARTER))).to.equal("0 0 1 1 0 0 0 1 0");
		expect(rowsOf(CFrame.fromOrientation(QUARTER, QUARTER, 0))).to.equal("0 1 0 0 0 -1 -1 0 0");
	});

	it("takes its components row by row", () => {
		const frame = new CFrame(1, 2, 3, 0, 0, 1, 0, 1, 0, -1, 0, 0);
		expect(isAt(frame.LookVector, -1, 0, 0)).to.equal(true);
		expect(isAt(frame.mul(Vector3.xAxis), 1, 2, 2)).to.equal(true);
	});

	it("looks at a point upright, and adds an offset in world space", () => {
		const frame = CFrame.lookAt(new Vector3(0, 1, 0), new Vector3(5, 1, 0)).add(Vector3.zAxis);
		expect(rowsOf(frame)).to.equal("0 0 -1 0 1 0 1 0 0");
		expect(isAt(frame.Position, 0, 1, 1)).to.equal(true);
		expect(isAt(frame.PointToObjectSpace(new Vector3(2, 1, 1)), 0, 0, -2)).to.equal(true);
		expect(isAt(frame.Rotation.Position, 0, 0, 0)).to.equal(true);
	});

	it("turns the short way round between two frames", () => {
		const halfway = CFrame.Angles(0, 3, 0).Lerp(CFrame.Angles(0, -3, 0), 0.5);
		expect(isAt(halfway.LookVector, 0, 0, 1)).to.equal(true);
	});
};
