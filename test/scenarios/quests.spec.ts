import { assertSame } from "test/support/same";
import { saveWithQuests } from "test/support/samples";
import { putSave, waitForSession } from "test/support/saves";
import { scenario } from "test/support/scenario";
import { veteranSave } from "test/support/veterans";

export = () => {
	it("lets a player claim the login gift and a finished quest on the phone", () =>
		scenario((world) => {
			putSave(
				world,
				"Ana",
				veteranSave(1, { daily: saveWithQuests(world, { craftCases: 5, visitShop: 0 }).daily }),
			);
			const ana = world.startServer().join({ name: "Ana", device: "android" });
			ana.tap("Phone");
			ana.tap("App.quests");
			ana.tap("ClaimLogin");
			ana.waitForText("Come back tomorrow");
			ana.tap("Claim.craftCases");
			ana.waitForText("You got 💵 615!");
			ana.tap("Claim.visitShop");
			ana.waitForText("Finish the quest first");
			expect(waitForSession(ana).data.cash).to.equal(100 + 615);
		}));

	it("greets a player who returns on a new day with the login gift", () =>
		scenario((world) => {
			putSave(
				world,
				"Ana",
				veteranSave(1, { tipJar: { amount: 0, lastTick: math.floor(world.unixTime()) - 86_400 } }),
			);
			const ana = world.startServer().join({ name: "Ana" });
			ana.waitForText("Welcome back");
			ana.tap("Continue");
			ana.waitForText("You got 💵 100!");
		}));

	for (const input of ["touch", "gamepad"] as const) {
		it(`redeems a code however it is typed, and says why not, by ${input}`, () =>
			scenario((world) => {
				putSave(world, "Ana", veteranSave(1));
				const ana = world
					.startServer()
					.join({ name: "Ana", device: input === "touch" ? "android" : "console" });
				if (input === "touch") ana.tap("Phone");
				else {
					ana.gui("Gems");
					ana.press("ButtonY");
				}
				ana.tap("App.codes");
				ana.tap("Redeem");
				ana.waitForText("Type a code first");
				ana.tap("Code");
				ana.write("          gal lery           ");
				ana.press("Return");
				ana.waitForText("You got 💎 20!");
				ana.tap("Redeem");
				ana.waitForText("already used");
				assertSame(waitForSession(ana).data.codes, { GALLERY: true });
			}));
	}
};
