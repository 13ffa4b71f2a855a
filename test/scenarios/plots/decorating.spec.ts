import { decorSpot, plotOrigin } from "shared/Config/Layout";
import type { Client } from "test/engine";
import { effectsOn, fixturesOn, shopOn } from "test/support/plots";
import { RawPlayer, rawPlayer } from "test/support/RawPlayer";
import { scenario } from "test/support/scenario";
import { veteranSave } from "test/support/veterans";

function preview(client: Client, slot: string): void {
	for (const button of ["Phone", "App.decor", `Slot.${slot}`]) client.tap(button);
}

function isShowing(client: Client, fixture: string): boolean {
	return shopOn(client).FindFirstChild(fixture)!.FindFirstChildWhichIsA("BasePart")!.LocalTransparencyModifier === 0;
}

function cameraType(client: Client): Enum.CameraType {
	return client.get<Workspace>("Workspace").CurrentCamera!.CameraType;
}

export = () => {
	it("previews a variant in the shop for its owner alone, and puts all back when they do not buy", () =>
		scenario((world) => {
			const { client, data } = rawPlayer(world, veteranSave(5, { cash: 1000 }));
			const budi = new RawPlayer(client.server, "Budi");
			preview(client, "floor");
			client.tap("Next");
			expect(effectsOn(client).join()).to.equal("floor.wood");
			expect(isShowing(client, "floor.pinkChecker")).to.equal(false);
			expect(isShowing(budi.client, "floor.pinkChecker")).to.equal(true);
			expect(cameraType(client)).to.equal(Enum.CameraType.Scriptable);

			client.tap("Close");
			expect(effectsOn(client).join()).to.equal("Hologram.glossyShelf");
			expect(isShowing(client, "floor.pinkChecker")).to.equal(true);
			expect(cameraType(client)).to.equal(Enum.CameraType.Custom);
			expect(data.cash).to.equal(1000);
		}));

	it("clears the people and the props in front of a preview away, and brings them back", () =>
		scenario((world) => {
			const { client } = rawPlayer(world, veteranSave(5));
			preview(client, "sofa");
			expect(isShowing(client, "waitingTable")).to.equal(false);
			expect(isShowing(client, "counter")).to.equal(true);
			expect(client.find("Workspace.Figures")).to.equal(undefined);
			client.tap("Close");
			expect(isShowing(client, "waitingTable")).to.equal(true);
			expect(client.find("Workspace.Figures")).to.be.ok();
		}));

	it("sells the previewed variant, which everyone then sees, and which is there after a rejoin", () =>
		scenario((world) => {
			const ana = rawPlayer(world, veteranSave(5, { cash: 1000 }));
			const { client } = ana;
			const budi = new RawPlayer(client.server, "Budi");
			preview(client, "sofa");
			client.tap("Next");
			const { x, y } = client.pixelOf(plotOrigin(1).mul(decorSpot("sofa", false)).Position);
			expect(x > 0 && x < 1366 && y > 0 && y < client.boxOf("Choose").y).to.equal(true);

			client.tap("Choose");
			world.waitUntil(() => fixturesOn(budi.client).includes("sofa.cute"), "a neighbour to see the sofa");
			expect(ana.data.cash).to.equal(280);
			client.tap("Close");
			expect(isShowing(client, "sofa.cute")).to.equal(true);
			expect(fixturesOn(ana.rejoin().client).includes("sofa.cute")).to.equal(true);
		}));
};
