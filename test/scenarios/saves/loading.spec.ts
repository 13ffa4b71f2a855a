import { Saves } from "shared/Config/Saves";
import { newPlayerData, SCHEMA } from "shared/PlayerData";
import { cloudOf } from "test/engine";
import firstRelease from "test/support/fixtures/schema1Level10.json";
import { assertSame } from "test/support/same";
import { findSession, isLocked, putRawSave, putSave, storedSave, waitForSession } from "test/support/saves";
import {
	joinQuietly,
	assertKicked,
	assertPlotsFree,
	startQuietServer,
	waitForRelease,
} from "test/support/savingScenes";
import { scenario } from "test/support/scenario";

export = () => {
	it("opens the level 10 save of the first release, with everything in it", () =>
		scenario((world) => {
			putRawSave(world, "Ana", firstRelease);
			const { data } = waitForSession(joinQuietly(startQuietServer(world)));
			assertSame([data.level, data.prestige, data.cash, data.gems], [10, 1, 18_250, 340]);
			assertSame([data.album.size(), data.employees.size(), data.bench?.doneSteps], [30, 3, 2]);
			assertSame([data.passes.vip, data.decor.fishTank, data.boostSec > 0], [true, "fishTank.basic", true]);
		}));

	it("fills in the keys that an older save lacks, and keeps the rest", () =>
		scenario((world) => {
			putRawSave(world, "Ana", { schema: 1, level: 3, cash: 77, settings: { music: 0 } });
			const { data } = waitForSession(joinQuietly(startQuietServer(world)));
			assertSame([data.level, data.cash, data.gems], [3, 77, 0]);
			assertSame(data.settings, { ...newPlayerData().settings, music: 0 });
		}));

	it("leaves no lock and no session behind, whenever in the load a player leaves", () =>
		scenario((world) => {
			putSave(world, "Ana", { cash: 500 });
			const server = startQuietServer(world);
			for (const tenths of $range(0, 6)) {
				const ana = joinQuietly(server);
				world.wait(tenths / 10);
				ana.leave();
				world.wait(2);
				expect(findSession(ana)).never.to.be.ok();
				assertPlotsFree(server);
				expect(isLocked(world, "Ana")).to.equal(false);
				expect(storedSave(world, "Ana").cash).to.equal(500);
			}
		}));

	it("loads a player who leaves during a slow load and comes straight back", () =>
		scenario((world) => {
			putSave(world, "Ana", { cash: 500 });
			cloudOf(world).latency = 2;
			const server = startQuietServer(world);
			const first = joinQuietly(server);
			world.wait(0.5);
			first.leave();
			expect(waitForSession(joinQuietly(server)).data.cash).to.equal(500);
		}));

	it("rides out a short outage", () =>
		scenario((world) => {
			putSave(world, "Ana", { cash: 500 });
			cloudOf(world).fail({ service: "DataStore", times: 3 });
			world.log.expect("DataStore API error");
			expect(waitForSession(joinQuietly(startQuietServer(world))).data.cash).to.equal(500);
		}));

	it("loads when the write that took the lock landed but reported an error", () =>
		scenario((world) => {
			putSave(world, "Ana", { cash: 500 });
			cloudOf(world).fail({ service: "DataStore", times: 1, effect: "landed" });
			world.log.expect("DataStore API error");
			expect(waitForSession(joinQuietly(startQuietServer(world))).data.cash).to.equal(500);
		}));

	it("sends a player away in their own language when the load fails, and never starts them afresh", () =>
		scenario((world) => {
			putSave(world, "Ana", { cash: 500 });
			const recover = cloudOf(world).fail({ service: "DataStore" });
			world.log.expect("DataStore API error");
			world.log.allow("ritical state");
			const server = startQuietServer(world);
			assertKicked(joinQuietly(server, "Ana", "id-id"), "loadFailed", Saves.loadDeadlineSec + 1, "id");

			recover();
			expect(waitForSession(joinQuietly(server)).data.cash).to.equal(500);
		}));

	it("keeps to the deadline when a request hangs, and takes no lock once it answers", () =>
		scenario((world) => {
			putSave(world, "Ana", { cash: 500 });
			cloudOf(world).fail({ service: "DataStore", times: 1, effect: "slow", delay: Saves.loadDeadlineSec + 5 });
			assertKicked(joinQuietly(startQuietServer(world)), "loadFailed", Saves.loadDeadlineSec + 1);
			world.wait(10);
			expect(isLocked(world, "Ana")).to.equal(false);
		}));

	for (const [what, reason, save] of [
		["from a newer schema", "newerSave", { schema: SCHEMA + 1, coins: 900 }],
		["with decor that this version lacks", "newerSave", { schema: SCHEMA, decor: { stool: "stool.rocket" } }],
		["with a damaged value", "damagedSave", { schema: SCHEMA, cash: "plenty", stats: {} }],
		["with no schema", "damagedSave", { cash: 900 }],
	] as const) {
		it(`releases a save ${what} untouched, and tells the player`, () =>
			scenario((world) => {
				putRawSave(world, "Ana", save);
				world.log.expect("was left untouched");
				assertKicked(joinQuietly(startQuietServer(world)), reason);
				waitForRelease(world);
				assertSame<object>(storedSave(world, "Ana"), save);
			}));
	}
};
