import { GalleryCloud } from "shared/Config/Gallery";
import { RANKS_KEY, StoreNames } from "shared/GalleryRecords";
import { DAY_SEC, weekLabel } from "shared/Rules/week";
import { cloudOf } from "test/engine";
import { joinWith, newVoter } from "test/support/Entrant";
import { FIRST_STRANGER, seedStrangers, storedLikes, thisWeek, totalStoredLikes } from "test/support/galleryCloud";
import { ALL_FROZEN_SEC, jumpTo, LIKE_TRIP_SEC, slowServer } from "test/support/galleryScenes";
import { assertSame } from "test/support/same";
import { scenario } from "test/support/scenario";

/** Friday 1 January 2027, noon UTC. */
const FRIDAY = 1_798_804_800;
const STRANGERS = 12;

export = () => {
	it("ends week 202653 the same on three servers, with every like counted and every prize paid once", () =>
		scenario(
			(world) => {
				const [week, cloud] = [thisWeek(world), cloudOf(world)];
				expect(weekLabel(week)).to.equal(202653);
				seedStrangers(world, STRANGERS);
				const [first, second, third] = [slowServer(world), slowServer(world), slowServer(world)];
				const [ana, budi] = [newVoter(first, "Ana"), newVoter(first, "Budi")];
				const [cici, dewi] = [newVoter(second, "Cici"), newVoter(third, "Dewi")];

				// Friday: three enter, and Budi's like from Ana goes when he replaces his case.
				for (const maker of [ana, budi, cici]) expect(maker.submit(1)).to.equal(undefined);
				ana.like(ana.cardOf("Budi"));
				world.wait(LIKE_TRIP_SEC);
				expect(storedLikes(world, budi.id)).to.equal(1);
				expect(budi.submit(2)).to.equal(undefined);

				// The last seconds of Sunday, with a store so slow that no like is in it at midnight.
				const hands = [cici.deal()!, dewi.deal()!];
				const forDewi = hands[1].filter(({ name }) => name !== "Budi");
				const slow = { service: "OrderedDataStore", method: "UpdateAsync", effect: "slow" } as const;
				cloud.fail({ ...slow, delay: 12, seconds: 12 });
				cloud.fail({ ...slow, delay: 1 });
				jumpTo(world, week + 1, -10);
				for (const card of forDewi) expect(dewi.like(card)).to.equal(undefined);
				expect(budi.like(budi.cardOf("Ana"))).to.equal(undefined);
				expect(cici.like(hands[0].find(({ name }) => name === "Budi")!)).to.equal(undefined);
				world.waitUntil(() => thisWeek(world) > week, "midnight");
				expect(totalStoredLikes(world, week)).to.equal(0);
				world.wait(1);
				expect(cici.like(hands[0].find(({ name }) => name === "Ana")!)).to.equal("entryGone");

				// The third server closes with some of its batch written and some not.
				const makersLikes = () => [ana, budi, cici].map(({ id }) => storedLikes(world, id, week));
				const strangersLiked = () =>
					totalStoredLikes(world, week) - makersLikes().reduce((sum, likes) => sum + likes, 0);
				world.waitUntil(() => strangersLiked() >= 2, "a batch to be under way", 90);
				expect(strangersLiked() < STRANGERS).to.equal(true);
				third.shutdown();
				cici.client.leave();
				const eko = newVoter(second, "Eko");
				world.wait(LIKE_TRIP_SEC);
				expect(strangersLiked()).to.equal(STRANGERS);
				assertSame(makersLikes(), [2, 1, 1]);

				// Both servers that are left come to the freeze in the same second.
				const before = cloud.requests.size();
				jumpTo(world, week + 1, ALL_FROZEN_SEC);
				world.wait(20);
				const racers = cloud.requests.filter(
					({ key, method }, index) => index >= before && key === RANKS_KEY && method === "UpdateAsync",
				);
				expect(racers.size()).to.equal(2);
				expect(cloud.entry(StoreNames.hallOfFame(week), RANKS_KEY)!.version).to.equal(1);

				const hall = ana.hallOfFame()!;
				const strangers = [0, 1, 2, 3, 4].map((index) => `User${FIRST_STRANGER + index}`);
				assertSame(
					hall.map(({ name }) => name),
					["Ana", "Budi", "Cici", ...strangers],
				);
				assertSame(hall[1].recipe, budi.data.album[1].recipe);
				assertSame(eko.hallOfFame(), hall);
				assertSame([ana.data.gems, budi.data.gems], [5 + 250, 5 + 100]);

				// Budi hops to a new server and is not paid again. Cici returns five weeks later.
				const hopped = budi.rejoin(slowServer(world), 3);
				world.wait(GalleryCloud.patienceSec);
				assertSame(hopped.hallOfFame(), hall);
				expect(hopped.data.gems).to.equal(105);
				world.shiftClock(35 * DAY_SEC);
				const late = joinWith(second, "Cici", undefined);
				world.waitUntil(() => late.data.gallery.settledWeek === week + 5, "five weeks to be settled", 120);
				assertSame(late.data.lastPrize, { week, likes: 1, rank: 3, gems: 100 });
				const again = late.rejoin(first, 3);
				world.wait(GalleryCloud.patienceSec);
				assertSame([ana.data.gems, again.data.gems], [255, 105]);
			},
			{ startTime: FRIDAY },
		));
};
