import { buy, putOnSale } from "test/support/market";
import { RawPlayer, rawPlayer, SLOW_FRAMES } from "test/support/RawPlayer";
import { assertSame } from "test/support/same";
import { scenario } from "test/support/scenario";

const QUARTER_HOUR = 15 * 60;

export = () => {
	it("adds a boost bought with gems to one bought with Robux, and charges nothing when gems are short", () =>
		scenario((world) => {
			const ana = new RawPlayer(putOnSale(world.startServer(SLOW_FRAMES)), "Ana", { gems: 30 });
			buy(ana.client, "boost");
			expect(ana.ask("UseGems", "boost")).never.to.be.ok();
			expect(ana.ask("UseGems", "boost")).to.equal("notEnoughGems");
			expect(ana.data.gems).to.equal(5);
			expect(ana.data.boostSec).to.be.near(2 * QUARTER_HOUR, 2);
		}));

	it("adds a boost to the 2x Cash pass, for three times the pay", () =>
		scenario((world) => {
			const ana = rawPlayer(world, { boostSec: QUARTER_HOUR, passes: { doubleCash: true } });
			ana.serve();
			expect(ana.heard("Reward")[0].cash).to.equal(3 * 45);
		}));

	it("runs a boost down only while its owner is online, and then pays as usual", () =>
		scenario((world) => {
			const first = rawPlayer(world, { boostSec: 12 });
			first.client.leave();
			const left = first.data.boostSec;
			world.wait(20);
			const ana = new RawPlayer(first.client.server, "Ana");
			expect(ana.data.boostSec).to.be.near(left, 3);
			world.wait(left);
			ana.serve();
			assertSame([ana.data.boostSec, ana.heard("Reward")[0].cash], [0, 45]);
		}));

	it("shares a party with a late joiner, holds their boost meanwhile, and takes the rest along with its buyer", () =>
		scenario((world) => {
			const ana = new RawPlayer(putOnSale(world.startServer(SLOW_FRAMES)), "Ana");
			buy(ana.client, "cashParty");
			const ben = new RawPlayer(ana.client.server, "Ben", { boostSec: 100 });
			ben.serve();
			assertSame([ben.heard("Reward")[0].cash, ben.data.boostSec], [2 * 45, 100]);

			const left = ana.data.partySec;
			const elsewhere = ana.rejoin(world.startServer(SLOW_FRAMES));
			expect(elsewhere.session.live.serverPartySec).to.be.near(left, 4);
			expect(ben.session.live.serverPartySec).to.equal(0);
			expect(ben.data.boostSec < 100).to.equal(true);
		}));

	it("runs two parties one after the other", () =>
		scenario((world) => {
			const ana = rawPlayer(world, { partySec: 15 });
			const ben = new RawPlayer(ana.client.server, "Ben", { partySec: 15 });
			world.waitUntil(() => ana.data.partySec === 0);
			expect(ben.data.partySec).to.equal(15);
			expect(ana.session.live.serverPartySec).to.equal(15);
		}));
};
