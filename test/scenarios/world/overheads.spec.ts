import { plotOrigin, Spots } from "shared/Config/Layout";
import type { Client } from "test/engine";
import { expecting, figureOn, wordsOver } from "test/support/figures";
import { lookFrom } from "test/support/lookFrom";
import { rawPlayer } from "test/support/RawPlayer";
import { sampleEmployee, saveAt, tycoonUpTo } from "test/support/samples";
import { scenario } from "test/support/scenario";

const OVER_THE_DOOR = new Vector3(0, 15, -3);

function showing(client: Client, name: string): BillboardGui[] {
	return client
		.get("Workspace")
		.GetDescendants()
		.filter((each): each is BillboardGui => each.Name === name && each.IsA("BillboardGui") && each.Enabled);
}

function look(client: Client, from: Vector3, to = new Vector3(0, 4, 14)): void {
	lookFrom(client, plotOrigin(1).mul(CFrame.lookAt(from, to)));
}

export = () => {
	it("hides a request that is right at the camera, or behind another", () =>
		scenario((world) => {
			const ana = rawPlayer(world, saveAt(2));
			const { client } = ana;
			ana.waitForOrder("BACKLOG");
			world.wait(50);
			const [first, second] = Spots.tableCustomers.map(({ Position }) => Position.add(new Vector3(0, 6, 0)));
			const atTable = () =>
				showing(client, "Request").filter(
					(gui) => plotOrigin(1).PointToObjectSpace((gui.Parent as Part).Position).X < 0,
				);
			look(client, first.add(new Vector3(-12, 0, 0)), first);
			expect(atTable().size()).to.equal(2);
			look(client, first.add(new Vector3(-4, 0, 0)), first);
			expect(atTable().size()).to.equal(0);
			look(client, first.add(new Vector3(0, 0, -12)), second);
			expect(atTable().size()).to.equal(1);
		}));

	it("lets one person speak at a time, and gives the other staff who need a lesson a badge", () =>
		scenario((world) => {
			const employees = ["Jules", "Nara", "Bo"].map((name) => sampleEmployee({ name }));
			const { client } = rawPlayer(world, { ...saveAt(10, tycoonUpTo(10)), employees });
			look(client, OVER_THE_DOOR);
			world.waitUntil(
				() => {
					assert(showing(client, "Speech").size() <= 1, "Two are speaking");
					const bo = figureOn(client, 1, "Staff2");
					return bo && wordsOver(bo) === "🎓 Bo";
				},
				"Bo's badge",
				90,
			);
		}));

	it("marks a running thief, and hides every request and price until the chase is over", () =>
		scenario((world) => {
			const ana = rawPlayer(world, expecting("thief"));
			const { client } = ana;
			look(client, OVER_THE_DOOR);
			expect(showing(client, "PriceTag").isEmpty()).to.equal(false);
			ana.serve();
			ana.waitForOrder("THIEF_RUN");
			look(client, OVER_THE_DOOR);
			expect(showing(client, "PriceTag").size() + showing(client, "Request").size()).to.equal(0);
			const [alarm] = showing(client, "Speech");
			expect(alarm.IsDescendantOf(figureOn(client, 1, "Thief")!)).to.equal(true);
			expect(alarm.FindFirstChild("Siren")).to.be.ok();
		}));
};
