import { GalleryCloud } from "shared/Config/Gallery";
import { Spots } from "shared/Config/Layout";
import { type Entry, StoreNames } from "shared/GalleryRecords";
import { cloudOf } from "test/engine";
import { joinWith, newVoter, voterSave } from "test/support/Entrant";
import {
	FIRST_STRANGER,
	frozenRanks,
	seedEntry,
	seedStrangers,
	storedEntry,
	thisWeek,
} from "test/support/galleryCloud";
import { endWeek, jumpTo, slowServer } from "test/support/galleryScenes";
import { rawPlayer } from "test/support/RawPlayer";
import { assertSame } from "test/support/same";
import { scenario } from "test/support/scenario";

export = () => {
	it("freezes 100 ranks, with every tie going to the lower user id", () =>
		scenario((world) => {
			const week = thisWeek(world) - 1;
			seedStrangers(world, 260, (index) => ({ week, likes: index === 259 ? 9 : index < 5 ? 0 : 3 }));
			newVoter(slowServer(world), "Ana");
			const ranks = world.waitUntil(() => frozenRanks(world, week), "the freeze", 200);
			const expected = table.create(100, 0).map((_, index) => FIRST_STRANGER + (index === 0 ? 259 : index + 4));
			assertSame(
				ranks.map(({ userId }) => userId),
				expected,
			);
			expect(ranks.filter(({ recipe }) => recipe !== undefined).size()).to.equal(8);
		}));

	it("freezes nothing in a week's first ten minutes, nor from a failed read", () =>
		scenario((world) => {
			const week = thisWeek(world);
			seedStrangers(world, 3, () => ({ likes: 2 }));
			const ana = newVoter(slowServer(world), "Ana");
			jumpTo(world, week + 1, GalleryCloud.freezeAfterSec - 20);
			world.wait(19);
			expect(frozenRanks(world, week)).to.equal(undefined);

			const recover = cloudOf(world).fail({ service: "OrderedDataStore", method: "GetSortedAsync" });
			world.shiftClock(GalleryCloud.freezeSpreadSec);
			world.wait(20);
			expect(frozenRanks(world, week)).to.equal(undefined);
			expect(ana.hallOfFame()).to.equal(undefined);
			recover();
			expect(world.waitUntil(() => ana.hallOfFame(), "the Hall of Fame", 300).size()).to.equal(3);
		}));

	it("gives no rank to likes that belong to a design since replaced", () =>
		scenario((world) => {
			const week = thisWeek(world);
			seedStrangers(world, 2, (index) => ({ likes: 20 - index }));
			const replaced: Entry = { ...storedEntry(world, FIRST_STRANGER)!, revision: 2 };
			cloudOf(world).write(StoreNames.entries(week), `${FIRST_STRANGER}`, replaced);
			endWeek(world);
			newVoter(slowServer(world), "Ana");
			const ranks = world.waitUntil(() => frozenRanks(world, week), "the freeze");
			assertSame(
				ranks.map(({ rank, userId }) => [rank, userId]),
				[[1, FIRST_STRANGER + 1]],
			);
		}));

	it("pays each past week once, with the badge, and frames a case that has left the album", () =>
		scenario((world) => {
			const [week, id] = [thisWeek(world), world.userIdOf("Ana")];
			seedEntry(world, id, { week: week - 3, likes: 12, caseId: 77 });
			seedStrangers(world, 10, () => ({ week: week - 1, likes: 5 }));
			seedEntry(world, id, { week: week - 1, likes: 4 });
			const gallery = { ...voterSave().gallery, paidWeek: week - 1, settledWeek: week - 4 };
			const ana = joinWith(slowServer(world), "Ana", voterSave({ gallery }));
			world.waitUntil(() => ana.data.gallery.settledWeek === week - 1, "the prizes", 120);
			expect(ana.data.gems).to.equal(250 + 10 + 30);
			assertSame(ana.data.lastPrize, { week: week - 1, likes: 4, rank: 11, gems: 30 });
			expect(ana.data.badges.galleryStar).to.be.ok();
			assertSame(ana.data.framedCases, [ana.data.album[4].id]);

			const back = ana.rejoin(slowServer(world), 3);
			world.wait(15);
			expect(back.data.gems).to.equal(290);
		}));

	it("puts a player's cases and their shop's likes on another server's boards", () =>
		scenario((world) => {
			const ana = rawPlayer(world);
			ana.serve();
			const cici = newVoter(ana.client.server, "Cici");
			cici.standAt(Spots.ownerSpawn, ana.session.live.plotId);
			world.wait(2);
			expect(cici.ask("Like", "shop", ana.client.userId)).to.equal(undefined);
			ana.client.server.shutdown();
			world.wait(GalleryCloud.squareSec);
			const budi = newVoter(slowServer(world), "Budi");
			const row = { name: "Ana", score: 1 };
			const boards = world.waitUntil(() => budi.boards(), "the boards");
			assertSame(boards, { weekLikes: [], shopLikes: [row], casesCrafted: [row] });
		}));
};
