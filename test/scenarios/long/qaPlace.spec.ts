import type { WorldOptions } from "test/engine";
import { assertMentions } from "test/support/emptyStage";
import { collectExpectedProblems } from "test/support/runner/runSpec";
import { waitForSession } from "test/support/saves";
import { scenario } from "test/support/scenario";

const STUDIO: WorldOptions = { place: "test", studio: { apiAccess: false } };

export = () => {
	it("runs every unit and contract spec on Play, and leaves a game that can be played", () =>
		scenario((world) => {
			const server = world.startServer();
			const tester = server.join();
			for (const peer of [server, tester]) collectExpectedProblems(peer);
			for (const side of ["Server", "Client"]) {
				const { message } = world.waitUntil(() => world.log.containing(`${side} specs:`)[0], "the count", 120);
				assertMentions(message, " passed, 0 failed");
			}
			tester.chat("/bots");
			world.waitUntil(() => waitForSession(tester).data.stats.casesCrafted > 0, "the first case", 150);
		}, STUDIO));

	it("runs the load test with 8 bots for 30 minutes, when the switch is on before Play", () =>
		scenario((world) => {
			const server = world.startServer();
			server.get("ReplicatedStorage.Tests").SetAttribute("Bots", true);
			for (const _ of $range(1, 8)) server.join({ frameRate: 15 });
			world.wait(30 * 60 + 5);
			expect(world.log.containing("Minute ").size()).to.equal(30);
			expect(world.log.containing("specs:").size()).to.equal(0);
			const [{ message }] = world.log.containing("Load test, all 30 minutes: 8 players");
			assertMentions(message, ", 0 errors");
			expect(tonumber(message.match("(%d+) orders by hand")[0])! > 8 * 15).to.equal(true);
		}, STUDIO));
};
