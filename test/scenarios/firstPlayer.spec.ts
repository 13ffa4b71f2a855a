import { heard } from "test/support/benchScenes";
import { makeCase, takeOrderToBench } from "test/support/crafting";
import { assertSame } from "test/support/same";
import { waitForSession } from "test/support/saves";
import { scenario } from "test/support/scenario";

const ANA = { name: "Ana", device: "android", frameRate: 20, record: true } as const;
const FIRST_PAY_SEC = 100;

export = () => {
	it("pays a new player for Mia's pink case, levels them up with the next, and has it all on another server", () =>
		scenario((world) => {
			const ana = world.startServer({ frameRate: 20 }).join(ANA);
			const { data } = waitForSession(ana);
			ana.tap("Skip");
			ana.trigger("Order");
			for (const words of ["Mia", "Aphone 18", "Bubblegum Pink"]) ana.waitForText(words);
			ana.tap("Close");

			takeOrderToBench(ana);
			makeCase(ana);
			ana.waitForText("+45");
			ana.waitForText("+26");
			assertSame([data.cash, data.xp, data.level, data.album[0].recipe.baseColor], [45, 26, 1, "bubblegumPink"]);
			expect(world.now < FIRST_PAY_SEC).to.equal(true);
			ana.tap("Continue");

			takeOrderToBench(ana);
			makeCase(ana);
			ana.waitForText("LEVEL 2!");
			ana.tap("Continue");
			const earned = [45 + heard(ana, "Reward")[1].cash, 5, 2, 2, data.album];
			assertSame([data.cash, data.gems, data.level, data.xp, data.album], earned);
			expect(data.album.size()).to.equal(2);

			ana.leave();
			world.wait(1);
			const again = world.startServer({ frameRate: 20 }).join(ANA);
			const saved = waitForSession(again).data;
			assertSame([saved.cash, saved.gems, saved.level, saved.xp, saved.album], earned);
			world.waitUntil(() => again.findGui("Phone"), "the HUD");
			world.waitUntil(() => again.texts().includes(tostring(saved.cash)), "the HUD to show the cash");
		}));
};
