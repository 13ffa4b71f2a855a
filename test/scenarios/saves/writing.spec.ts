import { saveKey, Saves } from "shared/Config/Saves";
import { cloudOf } from "test/engine";
import { rawPlayer } from "test/support/RawPlayer";
import { assertSame } from "test/support/same";
import { saveAt } from "test/support/samples";
import { isLocked, putSave, storedSave, waitForSession } from "test/support/saves";
import { joinQuietly, countWrites, setCash, startQuietServer, waitForRelease } from "test/support/savingScenes";
import { scenario } from "test/support/scenario";

export = () => {
	it("loses at most a minute when a server crashes", () =>
		scenario((world) => {
			const ana = joinQuietly(startQuietServer(world));
			setCash(ana, 60);
			world.wait(61);
			ana.server.crash();
			expect(storedSave(world, "Ana").cash).to.equal(60);
		}));

	it("keeps a player's saves within 90 s of each other while the others leave", () =>
		scenario((world) => {
			const server = startQuietServer(world);
			const ana = joinQuietly(server);
			const others = ["B", "C", "D", "E", "F", "G", "H"].map((name) => joinQuietly(server, name));
			world.wait(2 * Saves.autosaveSec);
			const savedAt = new Array<number>();
			cloudOf(world).watch(Saves.store, saveKey(ana.userId), () => savedAt.push(world.now));
			world.waitUntil(() => savedAt[0], "Ana's autosave", 90);
			world.wait(55);
			for (const other of others) other.leave();
			world.waitUntil(() => savedAt[1], "her next", 120);
			expect(savedAt[1] - savedAt[0]).to.be.near(Saves.autosaveSec + Saves.autosaveSlackSec, 2);
		}));

	it("has a level-up, a build and a gem spend in the store long before an autosave", () =>
		scenario((world) => {
			const ana = rawPlayer(world, { ...saveAt(1), xp: 49, cash: 120, gems: 25 });
			const stored = () => {
				world.wait(Saves.promptSaveGapSec);
				return storedSave(world, "Ana");
			};
			ana.serve();
			expect(stored().level).to.equal(2);
			ana.ask("BuildTycoon", "patternShelf");
			expect(stored().tycoon.patternShelf).to.equal(true);
			ana.ask("UseGems", "boost");
			expect(stored().gems).to.equal(5);
			expect(world.now < Saves.autosaveSec).to.equal(true);
		}));

	it("saves at once on request, and folds a burst of requests into one more write", () =>
		scenario((world) => {
			const ana = joinQuietly(startQuietServer(world));
			const session = waitForSession(ana);
			const before = countWrites(world);
			for (const cash of $range(1, 8)) {
				setCash(ana, cash);
				ana.server.run(session.saveSoon);
				world.wait(1);
				expect(storedSave(world, "Ana").cash).to.equal(1);
			}
			world.wait(Saves.promptSaveGapSec);
			expect(storedSave(world, "Ana").cash).to.equal(8);
			expect(countWrites(world) - before).to.equal(2);
		}));

	it("holds a requested save back while the server's budget is spent", () =>
		scenario((world) => {
			const ana = joinQuietly(startQuietServer(world));
			const session = waitForSession(ana);
			// By now the gallery has read what a new server shows, and wants no more of the budget.
			world.wait(5);
			setCash(ana, 5);
			ana.server.run(() => {
				const stores = ana.server.game.GetService("DataStoreService");
				const budget = stores.GetRequestBudgetForRequestType(Enum.DataStoreRequestType.StandardWrite);
				for (const index of $range(1, budget)) {
					ana.server.context.scheduler.run(() => stores.GetDataStore("Other").SetAsync(`${index}`, 1));
				}
				session.saveSoon();
			});
			world.wait(2);
			expect(storedSave(world, "Ana").cash).to.equal(0);
			world.wait(Saves.promptSaveGapSec);
			expect(storedSave(world, "Ana").cash).to.equal(5);
		}));

	it("keeps trying a leaving player's save through an outage", () =>
		scenario((world) => {
			const ana = joinQuietly(startQuietServer(world));
			setCash(ana, 75);
			cloudOf(world).fail({ service: "DataStore", seconds: 6 });
			world.log.expect("DataStore API error");
			ana.leave();
			waitForRelease(world);
			expect(storedSave(world, "Ana").cash).to.equal(75);
		}));

	it("finishes a leaving player's save before it loads them again on the same server", () =>
		scenario((world) => {
			const ana = joinQuietly(startQuietServer(world));
			setCash(ana, 75);
			cloudOf(world).fail({ service: "DataStore", times: 1 });
			world.log.expect("DataStore API error");
			ana.leave();
			expect(waitForSession(joinQuietly(ana.server)).data.cash).to.equal(75);
		}));

	it("saves everyone at shutdown, though one is still loading and the first writes fail", () =>
		scenario((world) => {
			const server = startQuietServer(world);
			setCash(joinQuietly(server, "Ana"), 11);
			setCash(joinQuietly(server, "Budi"), 22);
			putSave(world, "Cici", { cash: 33 });
			joinQuietly(server, "Cici");
			world.wait(0.2);
			cloudOf(world).fail({ service: "DataStore", times: 2 });
			world.log.expect("DataStore API error");

			expect(server.shutdown() < 10).to.equal(true);
			["Ana", "Budi", "Cici"].forEach((name, index) => {
				expect(storedSave(world, name).cash).to.equal(11 * (index + 1));
				expect(isLocked(world, name)).to.equal(false);
			});
		}));

	it("puts back a value that a bug has spoiled, and saves the rest", () =>
		scenario((world) => {
			putSave(world, "Ana", { gems: 9 });
			const ana = joinQuietly(startQuietServer(world));
			const session = waitForSession(ana);
			ana.server.run(() => session.update({ cash: 70, gems: 0 / 0 }));
			world.log.expect("bad value in gems");
			ana.leave();
			waitForRelease(world);
			const { cash, gems } = storedSave(world, "Ana");
			assertSame([cash, gems], [70, 9]);
		}));

	it("tags a save with its owner, for requests to erase it", () =>
		scenario((world) => {
			const ana = joinQuietly(startQuietServer(world));
			waitForSession(ana);
			ana.leave();
			waitForRelease(world);
			assertSame(cloudOf(world).entry(Saves.store, saveKey(ana.userId))?.userIds, [ana.userId]);
		}));

	describe("in Studio", () => {
		it("plays without API access, and says that it is not saving", () =>
			scenario(
				(world) => {
					const ana = startQuietServer(world).join({ frameRate: 10 });
					expect(ana.userId).to.equal(-1);
					const session = waitForSession(ana);
					ana.tap("Skip");
					ana.gui("NotSaving");
					ana.server.run(session.saveSoon);
					world.wait(1);
					ana.server.shutdown();
					expect(countWrites(world)).to.equal(0);
				},
				{ studio: { apiAccess: false } },
			));

		it("saves a test player with API access, and never to the live game's store", () =>
			scenario(
				(world) => {
					const ana = joinQuietly(startQuietServer(world));
					expect(waitForSession(ana).live.isSaving).to.equal(true);
					setCash(ana, 15);
					ana.server.shutdown();
					expect(storedSave(world, "Ana").cash).to.equal(15);
					expect(cloudOf(world).read(Saves.store, saveKey(ana.userId))).never.to.be.ok();
				},
				{ studio: { apiAccess: true } },
			));
	});
};
