import { Introductions, RichKid } from "shared/Config/Customers";
import { FINALE_SEC } from "shared/Config/Bench";
import { Spots } from "shared/Config/Layout";
import { basePay, orderXp, payout, round } from "shared/Formulas";
import type { BenchJob } from "shared/Types";
import { RawPlayer, rawPlayer, SLOW_FRAMES } from "test/support/RawPlayer";
import { assertSame } from "test/support/same";
import { jobAt, saveAt, saveMeeting, tycoonUpTo } from "test/support/samples";
import { storedSave } from "test/support/saves";
import { scenario } from "test/support/scenario";

const BEST = { matched: true, fast: true };

export = () => {
	it("pays 1.2 for a thief stopped within the window and its grace, and nothing before that", () =>
		scenario((world) => {
			const ana = rawPlayer(world, saveMeeting("thief"));
			const id = ana.serve();
			expect(ana.ask("StopThief", id)).to.equal("tooFast");
			const order = ana.waitForOrder("THIEF_RUN");
			world.wait(3.1);
			expect(ana.data.cash).to.equal(0);
			ana.ask("StopThief", id);
			expect(ana.ask("StopThief", id)).to.equal("tooLate");
			assertSame([ana.data.cash, ana.data.stats.thievesCaught], [payout(basePay(order, 1.2), BEST).cash, 1]);
		}));

	it("pays 0.5 for a thief who gets away, also when the player leaves in the chase", () =>
		scenario((world) => {
			const ana = rawPlayer(world, saveMeeting("thief"));
			const ben = new RawPlayer(ana.client.server, "Ben", saveMeeting("thief"));
			const id = ana.serve();
			const order = ana.waitForOrder("THIEF_RUN");
			world.wait(3.6);
			expect(ana.ask("StopThief", id)).to.equal("tooLate");
			expect(ana.data.cash).to.equal(payout(basePay(order, 0.5), BEST).cash);

			ben.serve();
			const bens = ben.waitForOrder("THIEF_RUN");
			ben.client.leave();
			world.wait(5);
			const { cash, bench } = storedSave(world, "Ben");
			assertSame([cash, bench === undefined], [payout(basePay(bens, 0.5), BEST).cash, true]);
		}));

	it("pays each of the Old Club's cases, with XP once, and matches the second against the first", () =>
		scenario((world) => {
			const ana = rawPlayer(world, saveMeeting("oldClub"));
			ana.begin();
			const { order, targetSec } = ana.data.bench as Required<BenchJob>;
			ana.work(undefined, { color: "peach" });
			expect(ana.data.bench!.targetSec).to.equal(targetSec + FINALE_SEC);
			assertSame([ana.session.live.benchStatus!.state, ana.data.xp], ["CRAFTING", 0]);
			ana.work(undefined, { color: "peach" });
			assertSame(
				ana.heard("Reward").map(({ stars }) => stars),
				[2, 3],
			);
			const base = basePay(order);
			expect(ana.data.cash).to.equal(payout(base, { matched: false, fast: true }).cash + payout(base, BEST).cash);
			assertSame([ana.data.xp, ana.data.album.size()], [orderXp(order), 2]);
		}));

	it("accepts a Rich Kid's offer for a player who does not answer", () =>
		scenario((world) => {
			const ana = rawPlayer(world, saveMeeting("richKid"));
			ana.serve();
			const { order, offer } = ana.data.bench!;
			expect(RichKid.offers.includes(offer as never)).to.equal(true);
			world.wait(RichKid.answerSec - 1);
			expect(ana.data.cash).to.equal(0);
			world.wait(2);
			expect(ana.data.cash).to.equal(payout(basePay(order!), { ...BEST, offer }).cash);
		}));

	it("lets a player haggle once, for a quarter more or the same", () =>
		scenario((world) => {
			const ana = rawPlayer(world, saveMeeting("richKid"));
			const id = ana.serve();
			const { order, offer = 0 } = ana.data.bench!;
			ana.ask("RichKidHaggle", id);
			expect(ana.ask("RichKidHaggle", id)).to.equal("tooLate");
			const mult = ana.heard("Reward")[0].outcome === "haggleWon" ? 1.25 : 1;
			expect(ana.data.cash).to.equal(payout(basePay(order!), { ...BEST, offer: offer * mult }).cash);
		}));

	it("pays an offer that a crash left in the save, once", () =>
		scenario((world) => {
			const ana = rawPlayer(world, saveMeeting("richKid"));
			ana.serve();
			const { order, offer } = ana.data.bench!;
			const crashed = { ...ana.data };
			const ben = new RawPlayer(world.startServer(SLOW_FRAMES), "Ben", crashed).rejoin();
			assertSame([ben.data.cash, ben.data.album.size()], [payout(basePay(order!), { ...BEST, offer }).cash, 1]);
		}));

	it("finishes instantly for a gem a main step, with both bonuses, half the XP and nothing left to chance", () =>
		scenario((world) => {
			const ana = rawPlayer(world, { ...saveMeeting("richKid"), gems: 5 });
			const id = ana.begin();
			const order = ana.data.bench!.order!;
			ana.ask("UseGems", "instant", id);
			assertSame(
				[ana.data.gems, ana.data.cash, ana.data.xp],
				[1, payout(basePay(order), { ...BEST, offer: 1.3 }).cash, 20],
			);
			expect(ana.ask("UseGems", "instant", ana.begin())).to.equal("notEnoughGems");
		}));

	it("keeps the steps that the player has made when gems finish the rest, unless they miss a wish", () =>
		scenario((world) => {
			const stickers = [{ id: "donut", u: 0.4, v: 0.7, s: 1, r: 30 }] as const;
			const made = { shape: "bumper", pattern: "hearts", patternColor: "cream", stickers } as const;
			const job = jobAt("clean", { request: { baseColor: "navy" } });
			const bench = { ...job, recipe: { ...job.recipe, ...made, baseColor: "peach" as const } };
			const ana = rawPlayer(world, { ...saveAt(10, tycoonUpTo(6)), bench, gems: 9 });
			const id = ana.session.live.benchStatus!.orderId;
			ana.standAt(Spots.benchPlayer);
			ana.ask("Resume", id);
			ana.ask("UseGems", "instant", id);
			assertSame(ana.data.album[0].recipe, { ...bench.recipe, baseColor: "navy", finish: "glossy" });
		}));

	for (const [instantCases, share] of [
		[[1], 0.75],
		[[2], 0.75],
		[[1, 2], 0.5],
	] as [number[], number][]) {
		it(`pays ${share} of the Old Club's XP when gems finish case ${instantCases.join(" and ")}`, () =>
			scenario((world) => {
				const ana = rawPlayer(world, { ...saveMeeting("oldClub"), gems: 8 });
				const id = ana.begin();
				const order = ana.data.bench!.order!;
				for (const pairIndex of [1, 2] as const) {
					if (instantCases.includes(pairIndex)) ana.ask("UseGems", "instant", id, pairIndex);
					else ana.work();
				}
				expect(ana.data.xp).to.equal(round(orderXp(order) * share));
			}));
	}

	it("sends the first Fancy again to a player who left before serving her, and only then", () =>
		scenario((world) => {
			let ana = rawPlayer(world, saveMeeting("fancy"));
			ana.waitForOrder("ON_WAITING_TABLE");
			ana = ana.rejoin();
			assertSame(ana.waitForOrder("ON_WAITING_TABLE").request, Introductions.fancy!.request);
			ana.begin();
			expect(ana.rejoin().data.introduced.fancy).to.equal(true);
		}));
};
