import { Workspace } from "@rbxts/services";
import { make } from "test/support/make";

/** Well above the town. */
const ORIGIN = new Vector3(0, 500, 0);
const RAY = new Vector3(0, 0, 50);

export = () => {
	let folder: Folder;
	const part = (distance: number, shape: Enum.PartType = Enum.PartType.Block) => {
		const place = { Size: new Vector3(4, 4, 4), Position: ORIGIN.add(RAY.Unit.mul(distance)) };
		return make("Part", { Anchored: true, Shape: shape, ...place }, folder);
	};

	beforeEach(() => (folder = make("Folder", {}, Workspace)));
	afterEach(() => folder.Destroy());

	it("hits the near face of the nearest part, but not one that it starts in", () => {
		part(0);
		part(30);
		const nearest = part(10);
		const hit = Workspace.Raycast(ORIGIN, RAY)!;
		expect(hit.Instance).to.equal(nearest);
		expect(hit.Distance).to.be.near(8, 0.01);
		expect(hit.Normal.Z).to.be.near(-1, 0.01);
		nearest.Position = ORIGIN.add(new Vector3(40, 0, 10));
		expect(Workspace.Raycast(ORIGIN, RAY)!.Distance).to.be.near(28, 0.01);
		expect(Workspace.Raycast(ORIGIN, RAY.div(2))).to.equal(undefined);
	});

	it("passes the corner of a ball's box", () => {
		const ball = part(10, Enum.PartType.Ball);
		expect(Workspace.Raycast(ORIGIN.add(new Vector3(1.8, 1.8, 0)), RAY)).to.equal(undefined);
		expect(Workspace.Raycast(ORIGIN.add(new Vector3(1.8, 0, 0)), RAY)?.Instance).to.equal(ball);
	});

	it("skips what a filter leaves out, and what can neither collide nor be queried", () => {
		const [ghost, excluded, last] = [part(10), part(20), part(30)];
		ghost.CanCollide = false;
		ghost.CanQuery = false;
		const params = new RaycastParams();
		params.FilterDescendantsInstances = [excluded];
		expect(Workspace.Raycast(ORIGIN, RAY, params)?.Instance).to.equal(last);
		params.FilterType = Enum.RaycastFilterType.Include;
		expect(Workspace.Raycast(ORIGIN, RAY, params)?.Instance).to.equal(excluded);
	});
};
