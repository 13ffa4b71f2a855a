import { GalleryCloud } from "shared/Config/Gallery";
import { copyKey, RANKS_KEY, StoreNames } from "shared/GalleryRecords";
import { weekLabel } from "shared/Rules/week";
import { cloudOf, host, orderedStoreOf } from "test/engine";
import { newVoter } from "test/support/Entrant";
import {
	FIRST_STRANGER,
	isInPool,
	seedEntry,
	seedStrangers,
	storedEntry,
	storedLikes,
	thisWeek,
} from "test/support/galleryCloud";
import { endWeek, LIKE_TRIP_SEC, runAsOwner, slowServer } from "test/support/galleryScenes";
import { assertSame } from "test/support/same";
import { storedProfile } from "test/support/saves";
import { scenario } from "test/support/scenario";

export = () => {
	it("takes an entry off every server, with its likes and its prize, and bars its owner for the week", () =>
		scenario((world) => {
			const [ana, budi] = [newVoter(slowServer(world), "Ana"), newVoter(slowServer(world), "Budi")];
			ana.submit(1);
			budi.like(budi.cardOf("Ana"));
			runAsOwner(slowServer(world), (admin) => admin.takeDown(ana.id));
			world.wait(GalleryCloud.entrySec + LIKE_TRIP_SEC);

			expect(storedLikes(world, ana.id)).to.equal(0);
			expect(ana.own().isTakenDown).to.equal(true);
			assertSame(ana.town(), []);
			assertSame(budi.deal(), []);
			world.wait(1);
			expect(isInPool(world, ana.id)).to.equal(false);
			expect(ana.submit(2)).to.equal("entryTakenDown");
			endWeek(world);
			expect(ana.data.gems).to.equal(5);
			expect(ana.submit(2)).to.equal(undefined);
		}));

	it("takes a past winner out of the Hall of Fame, and leaves the others their ranks", () =>
		scenario((world) => {
			const week = thisWeek(world) - 1;
			seedStrangers(world, 3, (index) => ({ week, likes: 30 - index }));
			const ana = newVoter(slowServer(world), "Ana");
			expect(world.waitUntil(() => ana.hallOfFame(), "the Hall of Fame").size()).to.equal(3);
			runAsOwner(slowServer(world), (admin) => admin.takeDown(FIRST_STRANGER, weekLabel(week)));
			world.wait(GalleryCloud.squareSec + 5);
			assertSame(
				ana.hallOfFame()!.map(({ rank }) => rank),
				[2, 3],
			);
		}));

	it("says what is wrong with a bad user id, a bad week, or a player with no entry", () =>
		scenario((world) =>
			runAsOwner(slowServer(world), (admin) => {
				expect(() => admin.eraseUser("12" as never)).to.throw("is not a user id");
				expect(() => admin.takeDown(12, 202654)).to.throw("is not a week");
				expect(() => admin.takeDown(12)).to.throw("has no entry");
			}),
		));

	it("erases a user from every store, and nobody else", () =>
		scenario((world) => {
			const [week, id] = [thisWeek(world), world.userIdOf("Ana")];
			seedStrangers(world, 1, () => ({ week: week - 1, likes: 1 }));
			for (const ago of [1, 9]) seedEntry(world, id, { week: week - ago, likes: 5 });
			for (const board of [StoreNames.shopLikes, StoreNames.casesCrafted])
				orderedStoreOf(world, board).set(`${id}`, 4);
			const ana = newVoter(slowServer(world), "Ana");
			ana.submit(1);
			world.wait(15);
			ana.client.server.shutdown();

			const cloud = cloudOf(world);
			const keys = [RANKS_KEY, ...table.create(GalleryCloud.copies, 0).map((_, index) => copyKey(index + 1))];
			const mentions = (userId: number) =>
				[StoreNames.boards, StoreNames.hallOfFame(week - 1)].filter((store) =>
					keys.some(
						(key) =>
							host.serde
								.encode("json", cloud.read(store, key) ?? [])
								.find(`"userId":${userId}%f[%D]`)[0] !== undefined,
					),
				);
			expect(mentions(id).size()).to.equal(2);
			const budi = newVoter(slowServer(world), "Budi");
			runAsOwner(slowServer(world), (admin) => admin.eraseUser(id));

			assertSame(mentions(id), []);
			expect(mentions(FIRST_STRANGER).size()).to.equal(1);
			expect(storedProfile(world, "Ana")).to.equal(undefined);
			for (const ago of [0, 1, 9]) expect(storedEntry(world, id, week - ago)).to.equal(undefined);
			const scores = [0, 1, 9].map((ago) => StoreNames.likes(week - ago));
			for (const store of [...scores, StoreNames.shopLikes, StoreNames.casesCrafted]) {
				expect(orderedStoreOf(world, store).has(`${id}`)).to.equal(false);
			}
			assertSame(budi.deal(), []);
			world.wait(1);
			expect(isInPool(world, id)).to.equal(false);
		}));
};
