import { GalleryCloud } from "shared/Config/Gallery";
import { DAY_SEC } from "shared/Rules/week";
import { cloudOf } from "test/engine";
import { joinWith, newVoter, voterSave } from "test/support/Entrant";
import { FIRST_STRANGER, seedStrangers, storedLikes, totalStoredLikes } from "test/support/galleryCloud";
import { LIKE_TRIP_SEC, slowServer } from "test/support/galleryScenes";
import { assertSame } from "test/support/same";
import { scenario } from "test/support/scenario";

export = () => {
	it("refuses liking oneself, twice, below level 3, too early, or what was never dealt", () =>
		scenario((world) => {
			seedStrangers(world, 1);
			const server = slowServer(world);
			const [ana, budi] = [newVoter(server, "Ana"), newVoter(server, "Budi")];
			const cici = joinWith(server, "Cici", voterSave({ level: 2 }));
			const dewi = joinWith(server, "Dewi", voterSave({ minutesPlayed: 9 }));
			ana.submit(1);
			const card = budi.cardOf("Ana");
			expect(ana.like(card)).to.equal("ownEntry");
			expect(cici.like(card)).to.equal("levelTooLow");
			expect(cici.ask("GalleryDeal")).to.equal("levelTooLow");
			expect(dewi.like(card)).to.equal("playLonger");
			expect(budi.like(ana.deal()![0])).to.equal("notDealt");
			expect(budi.like({ id: FIRST_STRANGER })).to.equal("notDealt");
			expect(budi.like(card)).to.equal(undefined);
			expect(budi.like(card)).to.equal("alreadyLiked");

			const elsewhere = budi.rejoin(slowServer(world), 3);
			expect(elsewhere.like(elsewhere.cardOf("Ana"))).to.equal("alreadyLiked");
			world.wait(LIKE_TRIP_SEC);
			expect(totalStoredLikes(world)).to.equal(1);
			expect(dewi.like(card)).to.equal(undefined);
		}));

	it("deals 20 at a time, and refuses a 31st like until the next day", () =>
		scenario((world) => {
			seedStrangers(world, 300);
			const ana = newVoter(slowServer(world), "Ana");
			const first = ana.deal()!;
			expect(first.size()).to.equal(20);
			for (const card of first) expect(ana.like(card)).to.equal(undefined);
			world.wait(2 * GalleryCloud.poolSec);
			const second = ana.deal()!;
			for (const index of $range(0, 9)) expect(ana.like(second[index])).to.equal(undefined);
			expect(ana.like(second[10])).to.equal("noLikesLeft");

			world.shiftClock(DAY_SEC);
			world.wait(2);
			expect(ana.own().likesLeft).to.equal(30);
			expect(ana.like(second[10])).to.equal(undefined);
			ana.client.server.shutdown();
			expect(totalStoredLikes(world)).to.equal(31);
		}));

	it("shows a new account's like in its server, and keeps it out of the ranking", () =>
		scenario((world) => {
			const ana = newVoter(slowServer(world), "Ana");
			const budi = newVoter(ana.client.server, "Budi", { player: { AccountAge: 6 } });
			ana.submit(1);
			budi.like(budi.cardOf("Ana"));
			world.wait(GalleryCloud.entrySec + 5);
			expect(ana.own().likes).to.equal(1);
			expect(storedLikes(world, ana.id)).to.equal(0);
		}));

	it("repeats a write that cannot have landed, and never one that may have", () =>
		scenario((world) => {
			seedStrangers(world, 2);
			const ana = newVoter(slowServer(world), "Ana");
			const write = { service: "OrderedDataStore", method: "UpdateAsync", times: 1 } as const;
			cloudOf(world).fail({ ...write, key: `${FIRST_STRANGER}`, effect: "error" });
			cloudOf(world).fail({ ...write, key: `${FIRST_STRANGER + 1}`, effect: "landed" });
			for (const card of ana.deal()!) ana.like(card);
			world.wait(LIKE_TRIP_SEC + 3 * GalleryCloud.flushSec);
			assertSame([storedLikes(world, FIRST_STRANGER), storedLikes(world, FIRST_STRANGER + 1)], [1, 1]);
		}));

	it("counts a like once, though a crash makes the voter's save forget it", () =>
		scenario((world) => {
			seedStrangers(world, 1);
			const ana = newVoter(slowServer(world), "Ana");
			const [card] = ana.deal()!;
			cloudOf(world).fail({ service: "DataStore", server: ana.client.server });
			world.log.expect("DataStore API error");
			ana.like(card);
			world.wait(LIKE_TRIP_SEC);
			ana.client.server.crash();

			const back = joinWith(slowServer(world), "Ana", undefined);
			expect(back.like(back.deal()![0])).to.equal(undefined);
			world.wait(LIKE_TRIP_SEC);
			expect(totalStoredLikes(world)).to.equal(1);
		}));
};
