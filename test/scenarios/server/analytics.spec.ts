import { DecorVariants } from "shared/Config/Decor";
import { sum } from "shared/Formulas";
import { analyticsOf, type World } from "test/engine";
import { type RawPlayer, rawPlayer } from "test/support/RawPlayer";
import { assertSame } from "test/support/same";
import { saveAt, tycoonUpTo } from "test/support/samples";
import { scenario } from "test/support/scenario";

const logged = (world: World, kind: string) => analyticsOf(world).filter((event) => event.kind === kind);

function assertBalanced(world: World, { data }: RawPlayer, opening = 0): void {
	for (const currency of ["cash", "gems"] as const) {
		const flows = logged(world, "economy").filter(({ name }) => name === currency);
		assertSame(opening + sum(flows, ({ value }) => value), data[currency]);
		assertSame(flows[flows.size() - 1].balance, data[currency]);
	}
}

export = () => {
	it("logs a new player's ten funnel steps in order and once, and economy events that add up to their balance", () =>
		scenario((world) => {
			let ana = rawPlayer(world);
			ana.serve();
			// Done early, it waits for the steps before it.
			ana.ask("SetDisplay", 0, 1);
			ana = ana.rejoin();
			while (ana.data.level < 5) {
				ana.serve();
				ana.ask("BuildTycoon", ana.data.tycoon.patternShelf ? "emp1" : "patternShelf");
			}
			ana.client.leave();
			world.wait(1);

			assertSame(
				logged(world, "funnel").map(({ value }) => value),
				[1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
			);
			assertSame(
				logged(world, "progression").map(({ value }) => value),
				[2, 3, 4, 5],
			);
			assertBalanced(world, ana);
			const orders = logged(world, "custom").filter(({ name }) => name === "order_complete");
			expect(orders.size()).to.equal(ana.data.stats.casesCrafted);
			assertSame(orders[0].fields, {
				CustomField01: "aphone",
				CustomField02: "normal",
				CustomField03: "match / fast",
			});
		}));

	it("stays under 20 events a minute through a shopping spree, and still adds up", () =>
		scenario((world) => {
			const ana = rawPlayer(world, { ...saveAt(10, tycoonUpTo(10)), cash: 50_000, gems: 50_000 });
			for (const { slot, id } of DecorVariants.all) ana.ask("BuyDecor", slot, id);
			world.wait(60 - world.now);
			expect(analyticsOf(world).size() <= 20).to.equal(true);
			ana.client.leave();
			world.wait(1);
			assertBalanced(world, ana, 50_000);
		}));

	it("prints instead in Studio", () =>
		scenario(
			(world) => {
				rawPlayer(world).serve();
				world.wait(5);
				expect(world.log.containing(`"order_complete"`).size()).to.equal(1);
				expect(analyticsOf(world).size()).to.equal(0);
			},
			{ studio: { apiAccess: false } },
		));
};
