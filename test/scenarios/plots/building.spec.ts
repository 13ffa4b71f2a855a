import { HologramSpots, plotOrigin } from "shared/Config/Layout";
import { Tycoon } from "shared/Config/Tycoon";
import { refusalText } from "shared/Locale/refusals";
import { DELIVERY_BOX } from "shared/ShopPlan";
import { effectsOn, fixturesOn, shopOn, textsIn } from "test/support/plots";
import { RawPlayer, rawPlayer, SLOW_FRAMES } from "test/support/RawPlayer";
import { saveAt } from "test/support/samples";
import { scenario } from "test/support/scenario";
import { sum } from "shared/Formulas";

export = () => {
	it("builds all seven items from their holograms, each out of a box, and has them after a rejoin", () =>
		scenario((world) => {
			const ana = rawPlayer(world, { ...saveAt(10), cash: sum(Tycoon.all, ({ cash }) => cash) });
			const { client } = ana;
			for (const id of Tycoon.ids) {
				client.walkTo(plotOrigin(1).mul(HologramSpots[id]));
				client.press("E");
				const built = world.waitUntil(() => shopOn(client).FindFirstChild(id), `${id} to be built`, 3);
				const part = built.FindFirstChildWhichIsA("BasePart")!;
				world.wait(0.2);
				expect(effectsOn(client).includes(DELIVERY_BOX)).to.equal(true);
				expect(part.LocalTransparencyModifier).to.equal(1);
				world.wait(1.5);
				expect(part.LocalTransparencyModifier).to.equal(0);
			}
			expect(effectsOn(client).size()).to.equal(0);
			expect(ana.data.employees.size()).to.equal(3);
			const fixtures = fixturesOn(client);
			expect(fixtures.includes("building.expanded") && !fixtures.includes("building")).to.equal(true);
			expect(fixturesOn(ana.rejoin().client).join()).to.equal(fixtures.join());
		}));

	it("shows holograms to their owner alone, with name, price and level", () =>
		scenario((world) => {
			const server = world.startServer(SLOW_FRAMES);
			const ana = new RawPlayer(server, "Ana", saveAt(2));
			const budi = new RawPlayer(server, "Budi");
			expect(effectsOn(ana.client).join()).to.equal("Hologram.emp1, Hologram.patternShelf");
			expect(effectsOn(budi.client).join()).to.equal("Hologram.patternShelf");
			expect(server.find("Workspace.PlotEffects")).to.equal(undefined);
			const locked = budi.client.get("Workspace.PlotEffects");
			expect(textsIn(locked).join("|")).to.equal("Pattern Shelf|💵 120  🔒 Level 2");
			expect(locked.FindFirstChild("Build", true)).to.equal(undefined);
		}));

	it("says why when the player cannot pay, and takes nothing", () =>
		scenario((world) => {
			const { client, data } = rawPlayer(world, { ...saveAt(2), cash: 119 });
			client.trigger("Pattern Shelf");
			client.waitForText(refusalText.notEnoughCash.en);
			expect(data.cash).to.equal(119);
			expect(fixturesOn(client).includes("patternShelf")).to.equal(false);
		}));

	it("refuses what is locked, unowned or in the wrong slot, and charges once for a repeat", () =>
		scenario((world) => {
			const ana = rawPlayer(world, { ...saveAt(2), cash: 1000, gems: 50 });
			expect(ana.ask("BuildTycoon", "emp1")).to.equal("levelTooLow");
			expect(ana.ask("BuyDecor", "sofa", "sofa.basic")).to.equal("levelTooLow");
			expect(ana.ask("BuyDecor", "sofa", "stool.cute")).to.equal("badChoice");
			expect(ana.ask("BuyDecor", "lounge", "lounge.velvet")).to.equal("needsPass");
			expect(ana.ask("SetDecor", "stool", "stool.cute")).to.equal("notOwned");
			expect(ana.data.cash).to.equal(1000);

			for (const isRepeat of [false, true]) {
				const refusal = isRepeat ? "alreadyOwned" : undefined;
				expect(ana.ask("BuildTycoon", "patternShelf")).to.equal(refusal);
				expect(ana.ask("BuyDecor", "stool", "stool.cute")).to.equal(refusal);
				expect(ana.ask("BuyDecor", "stool", "stool.premium")).to.equal(refusal);
			}
			expect(`${ana.data.cash} ${ana.data.gems}`).to.equal("770 10");
		}));

	it("keeps decor owned when its slot is changed or emptied", () =>
		scenario((world) => {
			const ana = rawPlayer(world, { ...saveAt(2), cash: 1000 });
			const standing = (prefix: string) =>
				fixturesOn(ana.client)
					.filter((name) => name.split(".")[0] === prefix)
					.join();
			ana.ask("BuyDecor", "stool", "stool.cute");
			ana.ask("BuyDecor", "floor", "floor.wood");
			expect(`${standing("stool")} ${standing("floor")}`).to.equal("stool.cute floor.wood");
			ana.ask("SetDecor", "stool", undefined);
			ana.ask("SetDecor", "floor", undefined);
			expect(`${standing("stool")} ${standing("floor")}`).to.equal(" floor.pinkChecker");
			expect(ana.ask("SetDecor", "stool", "stool.cute")).to.equal(undefined);
			expect(standing("stool")).to.equal("stool.cute");
		}));
};
