import { GalleryCloud } from "shared/Config/Gallery";
import { joinWith, newVoter, voterSave } from "test/support/Entrant";
import { isInPool, seedEntry, seedStrangers, totalStoredLikes } from "test/support/galleryCloud";
import { fillServer, FULL_SERVER_BUDGETS, likeAllDay, quotaShare } from "test/support/galleryLoad";
import { busiestMinute, slowServer } from "test/support/galleryScenes";
import { scenario } from "test/support/scenario";

export = () => {
	it("keeps 8 players' likes under half of every budget, and loses none, though the server then closes", () =>
		scenario((world) => {
			seedStrangers(world, 500);
			const server = slowServer(world);
			likeAllDay(fillServer(server));
			for (const { name, limit, service, methods } of FULL_SERVER_BUDGETS) {
				const most = busiestMinute(server, service, methods);
				assert(most < limit / 2, `${most} of ${limit} ${name} requests in one minute`);
			}
			expect(totalStoredLikes(world) < 240).to.equal(true);
			server.shutdown();
			expect(totalStoredLikes(world)).to.equal(240);
		}));

	it("writes a whole day's likes before a freeze could come, though seven of the eight then leave", () =>
		scenario((world) => {
			seedStrangers(world, 500);
			const voters = fillServer(slowServer(world));
			likeAllDay(voters);
			voters.pop();
			for (const { client } of voters) client.leave();
			world.wait(GalleryCloud.freezeAfterSec - 120);
			expect(totalStoredLikes(world)).to.equal(240);
		}));

	it("makes room in a full pool for a new entry, and for an old one whose owner joins", () =>
		scenario((world) => {
			const ana = newVoter(slowServer(world), "Ana");
			const budiId = world.userIdOf("Budi");
			const server = ana.client.server;
			newVoter(server, "Cici").client.leave();
			seedStrangers(world, 1500);
			seedEntry(world, budiId);
			expect(quotaShare(world) > 0.999).to.equal(true);
			expect(isInPool(world, budiId)).to.equal(false);

			expect(ana.submit(1)).to.equal(undefined);
			joinWith(server, "Budi", voterSave());
			world.waitUntil(() => isInPool(world, ana.id) && isInPool(world, budiId), "both to be in the pool");
		}));
};
