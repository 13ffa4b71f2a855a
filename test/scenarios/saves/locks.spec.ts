import { Saves } from "shared/Config/Saves";
import { cloudOf } from "test/engine";
import { hopThroughFaults } from "test/support/hopping";
import { findSession, isLocked, putSave, storedSave, waitForSession } from "test/support/saves";
import { joinQuietly, assertKicked, setCash, startQuietServer, waitForRelease } from "test/support/savingScenes";
import { scenario } from "test/support/scenario";

export = () => {
	it("carries every coin through a run of quick server hops", () =>
		scenario((world) => {
			const servers = [startQuietServer(world), startQuietServer(world)];
			[0, 1, 1, 0, 1].forEach((index, hop) => {
				const ana = joinQuietly(servers[index]);
				expect(waitForSession(ana).data.cash).to.equal(hop * 10);
				setCash(ana, (hop + 1) * 10);
				ana.leave();
			});
		}));

	it("loses nothing in hops on a slow and failing cloud", () => scenario((world) => hopThroughFaults(world, 6)));

	it("waits out the lock of a crashed server, for about 45 s, and loads the last save", () =>
		scenario((world) => {
			putSave(world, "Ana", { cash: 500 });
			const doomed = startQuietServer(world);
			waitForSession(joinQuietly(doomed));
			doomed.crash();

			const startedAt = world.now;
			const ana = joinQuietly(startQuietServer(world));
			expect(waitForSession(ana, Saves.loadDeadlineSec).data.cash).to.equal(500);
			expect(world.now - startedAt).to.be.near(47, 5);
			expect(ana.kickMessage()).never.to.be.ok();
		}));

	it("hands unsaved progress to a second server, and says why in the language chosen in Settings", () =>
		scenario((world) => {
			const here = joinQuietly(startQuietServer(world));
			const session = waitForSession(here);
			here.server.run(() => session.set("settings", { ...session.data.settings, language: "id" }));
			setCash(here, 321);

			expect(waitForSession(joinQuietly(startQuietServer(world))).data.cash).to.equal(321);
			assertKicked(here, "sessionStolen", 1, "id");
		}));

	it("never lets a server that lost its lock while cut off overwrite newer progress", () =>
		scenario((world) => {
			const stale = joinQuietly(startQuietServer(world));
			setCash(stale, 1);
			cloudOf(world).fail({ service: "Messaging", method: "PublishAsync" });
			const reconnect = cloudOf(world).fail({ service: "DataStore", server: stale.server });
			world.log.allow("MessagingService");
			world.log.allow("DataStore API error");

			const fresh = joinQuietly(startQuietServer(world));
			waitForSession(fresh, Saves.loadDeadlineSec);
			setCash(fresh, 999);
			fresh.leave();
			waitForRelease(world);

			reconnect();
			assertKicked(stale, "sessionStolen", Saves.autosaveSec);
			expect(findSession(stale)).never.to.be.ok();
			world.wait(2);
			expect(storedSave(world, "Ana").cash).to.equal(999);
		}));

	describe("while MessagingService is down", () => {
		it("loads a player, and shuts down promptly with their progress saved", () =>
			scenario((world) => {
				cloudOf(world).fail({ service: "Messaging" });
				world.log.expect("MessagingService");
				const ana = joinQuietly(startQuietServer(world));
				setCash(ana, 40);
				expect(ana.server.shutdown() < 3).to.equal(true);
				expect(storedSave(world, "Ana").cash).to.equal(40);
				expect(isLocked(world, "Ana")).to.equal(false);
			}));

		it("loads a player whose last server is slow to let go", () =>
			scenario((world) => {
				const here = joinQuietly(startQuietServer(world));
				setCash(here, 40);
				cloudOf(world).fail({ service: "Messaging", method: "PublishAsync" });
				world.log.expect("MessagingService");
				const there = joinQuietly(startQuietServer(world));
				world.wait(2);
				here.leave();
				expect(waitForSession(there).data.cash).to.equal(40);
			}));
	});

	it("is not held up by a slow subscription, and drops one that outlives its session", () =>
		scenario((world) => {
			cloudOf(world).fail({ service: "Messaging", effect: "slow", delay: 10 });
			const ana = joinQuietly(startQuietServer(world));
			waitForSession(ana, 2);
			ana.leave();
			world.wait(8);
			const connections = ana.server.context.connectionCount;
			world.wait(4);
			expect(ana.server.context.connectionCount <= connections).to.equal(true);
		}));
};
