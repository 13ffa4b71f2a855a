import { GalleryCloud } from "shared/Config/Gallery";
import { cloudOf } from "test/engine";
import { newVoter, voterSave } from "test/support/Entrant";
import { frozenRanks, isInPool, seedStrangers, storedEntry } from "test/support/galleryCloud";
import { endWeek, LIKE_TRIP_SEC, slowServer } from "test/support/galleryScenes";
import { storedSave } from "test/support/saves";
import { scenario } from "test/support/scenario";

export = () => {
	for (const fault of [{ effect: "error" }, { effect: "slow", delay: 100 }] as const) {
		it(`says that it is unavailable while its stores are ${fault.effect === "slow" ? "slow" : "down"}, as the shop plays on and saves`, () =>
			scenario((world) => {
				seedStrangers(world, 3);
				const endings = [
					cloudOf(world).fail({ ...fault, service: "OrderedDataStore" }),
					cloudOf(world).fail({ ...fault, service: "MemoryStore" }),
					cloudOf(world).fail({ ...fault, service: "DataStore", key: `${world.userIdOf("Ana")}` }),
				];
				const ana = newVoter(slowServer(world), "Ana");
				expect(ana.own().status).to.equal("unavailable");
				expect(ana.deal()).to.equal(undefined);
				expect(ana.submit(1)).to.equal("galleryDown");
				expect(ana.boards()).to.equal(undefined);
				ana.serve();
				world.waitUntil(() => storedSave(world, "Ana").cash > 0, "an autosave", 70);

				for (const recover of endings) recover();
				world.wait(100 + GalleryCloud.retrySec);
				expect(ana.own().status).to.equal("ready");
				expect(ana.deal()!.size()).to.equal(3);
			}));
	}

	it("keeps an entry while the pool is down, and offers it once the pool is back", () =>
		scenario((world) => {
			const ana = newVoter(slowServer(world), "Ana");
			cloudOf(world).fail({ service: "MemoryStore", seconds: 10 });
			expect(ana.submit(1)).to.equal(undefined);
			expect(storedEntry(world, ana.id)).to.be.ok();
			expect(isInPool(world, ana.id)).to.equal(false);
			world.waitUntil(() => isInPool(world, ana.id), "the entry to be offered", 40);
		}));

	for (const apiAccess of [false, true]) {
		it(`runs a whole week in Studio ${apiAccess ? "with" : "without"} API access, away from the live stores`, () =>
			scenario(
				(world) => {
					const server = slowServer(world);
					const [ana, budi] = [
						newVoter(server, "Ana"),
						newVoter(server, "Budi", { player: { AccountAge: 0 } }),
					];
					// With no API access there is no stored save to start from.
					for (const { session } of [ana, budi]) server.run(() => session.update(voterSave()));
					expect(ana.id).to.equal(-1);
					expect(ana.submit(1)).to.equal(undefined);
					const [card] = budi.deal()!;
					expect(card.name).to.equal("Ana");
					expect(budi.like(card)).to.equal(undefined);
					world.wait(LIKE_TRIP_SEC);
					const week = endWeek(world);
					expect(budi.hallOfFame()![0].name).to.equal("Ana");
					expect(ana.data.gems).to.equal(255);
					expect(storedEntry(world, ana.id, week) ?? frozenRanks(world, week)).to.equal(undefined);
				},
				{ studio: { apiAccess } },
			));
	}
};
