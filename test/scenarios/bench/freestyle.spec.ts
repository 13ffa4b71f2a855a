import { makeCase, waitForStep } from "test/support/crafting";
import { assertSame } from "test/support/same";
import { putSave, waitForSession } from "test/support/saves";
import { scenario } from "test/support/scenario";
import { veteranSave } from "test/support/veterans";

export = () => {
	it("puts a freestyle case in the album, with no speed bar, cash or XP", () =>
		scenario((world) => {
			putSave(world, "Ana", veteranSave(5, { tycoon: {} }));
			const ana = world.startServer({ frameRate: 15 }).join({ name: "Ana", device: "small", frameRate: 15 });
			const { data } = waitForSession(ana);
			ana.trigger("Bench");
			ana.tap("Device.earpod");
			ana.tap("StartFreestyle");
			waitForStep(ana);
			expect(ana.sees("Freestyle")).to.equal(true);
			for (const name of ["Speed", "InstantFinish"]) expect(ana.findGui(name)).never.to.be.ok();
			makeCase(ana, { shape: "bearEars", baseColor: "peach" });
			const [{ recipe }] = data.album;
			assertSame([recipe.device, recipe.shape, recipe.baseColor], ["earpod", "bearEars", "peach"]);
			assertSame([data.cash, data.xp], [0, 0]);
			expect(data.bench).never.to.be.ok();
		}));
};
