import { Album } from "shared/Config/Economy";
import { Spots } from "shared/Config/Layout";
import { HELD_CASE_ATTRIBUTE } from "shared/PlayerData";
import { blankCase } from "shared/Rules/craft";
import type { World } from "test/engine";
import { rawPlayer } from "test/support/RawPlayer";
import { assertSame } from "test/support/same";
import { randomRecipe, saveAt } from "test/support/samples";
import { scenario } from "test/support/scenario";

const PER_MIN = 31 * 1.45 * 0.02;

/** One plain Aphone on the rack, last ticked that many minutes ago. */
function withRack(world: World, minutesAgo: number) {
	return rawPlayer(world, {
		...saveAt(1),
		album: [{ id: 1, recipe: blankCase("aphone"), starred: false }],
		nextCaseId: 2,
		display: [1, 0, 0, 0, 0, 0, 0, 0, 0],
		tipJar: { amount: 0, lastTick: math.floor(world.unixTime()) - minutesAgo * 60 },
	});
}

export = () => {
	it("earns while the player is away, says so, and pays the whole part", () =>
		scenario((world) => {
			const ana = withRack(world, 100);
			assertSame(ana.session.live.welcomeBack, { awayMinutes: 100, earned: 89 });
			ana.ask("CollectTipJar");
			expect(ana.data.cash + ana.data.tipJar.amount).to.be.near(PER_MIN * (100 + world.now / 60), 0.05);
			expect(ana.data.cash % 1 === 0 && ana.data.tipJar.amount < 1).to.equal(true);
		}));

	it("keeps what it holds when the rack is emptied, and earns nothing for the empty time", () =>
		scenario((world) => {
			const ana = withRack(world, 100);
			ana.ask("SetDisplay", 0, 0);
			const { amount } = ana.data.tipJar;
			expect(amount).to.be.near(PER_MIN * 100, 0.2);
			world.shiftClock(3600);
			world.wait(31);
			ana.ask("SetDisplay", 1, 1);
			expect(ana.data.tipJar.amount).to.equal(amount);
		}));

	it("neither loses nor earns twice when the clock goes back an hour, and stops at its cap after a year", () =>
		scenario((world) => {
			let ana = withRack(world, 100);
			world.shiftClock(-3600);
			ana = ana.rejoin();
			expect(ana.data.tipJar.amount).to.be.near(PER_MIN * 100, 0.2);
			world.shiftClock(3600);
			ana = ana.rejoin();
			expect(ana.data.tipJar.amount).to.be.near(PER_MIN * (100 + world.now / 60), 0.2);
			world.shiftClock(365 * 86400);
			expect(ana.rejoin().data.tipJar.amount).to.be.near(PER_MIN * 180);
		}));

	it("adds up the same over ten quick rejoins, collected or not", () =>
		scenario((world) => {
			let ana = withRack(world, 100);
			for (const round of $range(1, 10)) {
				if (round % 3 === 0) ana.ask("CollectTipJar");
				ana = ana.rejoin(undefined, 0.1);
			}
			expect(ana.data.cash + ana.data.tipJar.amount).to.be.near(PER_MIN * (100 + world.now / 60), 0.1);
		}));

	it("changes nothing on the rack or in the hand for the 31st case", () =>
		scenario((world) => {
			const random = new Random(1);
			const album = table
				.create(Album.size, 0)
				.map((_, index) => ({ id: index + 1, recipe: randomRecipe(random), starred: false }));
			const ana = rawPlayer(world, {
				...saveAt(1),
				album,
				nextCaseId: 31,
				display: [1, 2, 0, 4, 0, 0, 0, 0, 0],
				equipped: 3,
			});
			const shown = () => [
				ana.shop().rack,
				ana.client.serverPlayer.GetAttribute(HELD_CASE_ATTRIBUTE),
				ana.data.display,
			];
			const before = shown();
			ana.standAt(Spots.benchPlayer);
			ana.serve();
			assertSame(shown(), before);
			assertSame([ana.data.album.size(), ana.data.album[4].id, ana.data.album[29].id], [30, 6, 31]);
		}));
};
