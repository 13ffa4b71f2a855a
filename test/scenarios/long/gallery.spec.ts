import { GalleryCloud } from "shared/Config/Gallery";
import { cloudOf } from "test/engine";
import { newVoter } from "test/support/Entrant";
import { FIRST_STRANGER, isInPool, seedStrangers, totalStoredLikes } from "test/support/galleryCloud";
import { fillServer, FULL_SERVER_BUDGETS, likeAllDay, offerStranger, quotaShare } from "test/support/galleryLoad";
import { busiestMinute, slowServer } from "test/support/galleryScenes";
import { scenario } from "test/support/scenario";

const ENTRIES = 10_000;
/** This many of the week's first entrants are still playing at its end, and as many of its last. */
const ACTIVE = 120;
const DEALS = 200;

export = () => {
	it("writes a whole server's day of likes before a freeze could come, under half of every budget", () =>
		scenario((world) => {
			seedStrangers(world, 500);
			const server = slowServer(world);
			const voters = fillServer(server);
			// A server that has been dealing for a while spreads its likes over the most entries.
			for (const _ of $range(1, GalleryCloud.cacheSec / GalleryCloud.poolSec)) {
				voters[0].deal();
				world.wait(GalleryCloud.poolSec);
			}
			likeAllDay(voters);
			const likedAt = world.now;
			while (totalStoredLikes(world) < 240 && world.now - likedAt < GalleryCloud.freezeAfterSec) world.wait(5);
			expect(totalStoredLikes(world)).to.equal(240);
			print(`240 likes were written within ${math.round(world.now - likedAt)} s`);
			for (const { name, limit, service, methods } of FULL_SERVER_BUDGETS) {
				const most = busiestMinute(server, service, methods);
				print(`Busiest minute, ${name}: ${most} of ${limit}`);
				expect(most < limit / 2).to.equal(true);
			}
		}));

	it("deals early and late entries of active players about equally, with 10,000 entries and the quota full", () =>
		scenario((world) => {
			cloudOf(world).latency = 0;
			const server = world.startServer({ frameRate: 2 });
			const ana = newVoter(server, "Ana", { frameRate: 0.2 });
			for (const index of $range(0, ENTRIES - 1)) offerStranger(server, index);
			expect(quotaShare(world) > 0.98).to.equal(true);
			expect(isInPool(world, FIRST_STRANGER)).to.equal(false);
			expect(ana.submit(1)).to.equal(undefined);
			world.waitUntil(() => isInPool(world, ana.id), "the new entry to be offered", 90);

			for (const index of $range(0, ACTIVE - 1)) {
				offerStranger(server, index);
				offerStranger(server, ENTRIES - 1 - index);
			}
			let [early, late] = [0, 0];
			for (const _ of $range(1, DEALS)) {
				world.wait(GalleryCloud.poolSec);
				for (const { name } of ana.deal()!) {
					const index = tonumber(name.sub(5))! - FIRST_STRANGER;
					if (index < ACTIVE) early += 1;
					else if (index >= ENTRIES - ACTIVE) late += 1;
				}
			}
			print(`Early entries were dealt ${early} times, and late ones ${late}`);
			expect(early > DEALS).to.equal(true);
			expect(math.abs(early - late) / (early + late) < 0.1).to.equal(true);
		}));
};
