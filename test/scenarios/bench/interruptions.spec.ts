import { pickCard, pressButton } from "test/support/benchInput";
import { assertNeverRefused, heard, sitDownTo, survive } from "test/support/benchScenes";
import { makeCase } from "test/support/crafting";
import { jobAt } from "test/support/samples";
import { scenario } from "test/support/scenario";

export = () => {
	it("keeps the paint when the player changes from mouse to gamepad", () =>
		scenario((world) => survive(world, "changing input", "paint", "mouse")));

	it("keeps a half-rolled pattern that is put down", () =>
		scenario((world) => survive(world, "putting down", "pattern", "gamepad")));

	it("gives camera and controls back after a reset", () =>
		scenario((world) => survive(world, "resetting", "clean", "mouse"), { signals: "Immediate" }));

	it("has every finished step after a rejoin", () =>
		scenario((world) => survive(world, "rejoining", "sticker", "touch")));

	it("hands in a finished step before it puts the case down", () =>
		scenario((world) => {
			const { client, data } = sitDownTo(world, jobAt("shape"), { input: "gamepad", frameRate: 60 });
			pickCard(client, "slim");
			pressButton(client, "PutDown");
			expect(data.bench!.doneSteps).to.equal(0);
			world.waitUntil(() => !client.find("Workspace.Bench"), "the bench to close");
			expect(data.bench!.doneSteps).to.equal(1);
		}));

	it("never refuses or strands a quick player with 300 ms of lag and as much jitter", () =>
		scenario((world) => {
			const { client } = sitDownTo(world, jobAt("shape"), { input: "gamepad", lag: 0.3, jitter: 0.3 });
			makeCase(client);
			expect(heard(client, "Reward")[0].stars).to.equal(3);
			assertNeverRefused(client);
		}));

	it("takes no more work once PUT DOWN is on its way, so that lag gets no step refused", () =>
		scenario((world) => {
			const { client, data } = sitDownTo(world, jobAt("shape"), { input: "gamepad", lag: 0.3 });
			world.wait(2);
			pressButton(client, "PutDown");
			client.press("ButtonA");
			world.waitUntil(() => !client.find("Workspace.Bench"), "the bench to close");
			world.wait(1);
			expect(data.bench!.doneSteps).to.equal(0);
			assertNeverRefused(client);
		}));
};
