import { HumanPace } from "shared/Config/HumanPace";
import { Steps } from "shared/Config/Steps";
import { sum } from "shared/Formulas";
import type { InputKind, World } from "test/engine";
import { assertNeverRefused, heard, sitDownTo } from "test/support/benchScenes";
import { jobAt } from "test/support/samples";
import { scenario } from "test/support/scenario";

type Bot = typeof import("test/bot/bench");

/** Returns how long the server timed the case at. */
function playTablet(world: World, input: InputKind, pace: "fast" | "human"): number {
	const request = {
		shape: "folio",
		baseColor: "lilac",
		pattern: "hearts",
		patternColor: "navy",
		sticker: "moon",
	} as const;
	const { client } = sitDownTo(world, jobAt("shape", { device: "tablet", request }), { input, frameRate: 5 });
	client.copyFromTestPlace("StarterPlayer.StarterPlayerScripts.Bot", "PlayerScripts");
	const { playBench } = client.require<Bot>("PlayerScripts.Bot.bench");
	client.run(() => playBench({ input, pace, random: new Random(1) }));
	const [{ stars, activeSec }] = heard(client, "Reward");
	assert(stars === 3, `the bot earned ${stars} stars`);
	assertNeverRefused(client);
	return activeSec;
}

export = () => {
	it("meets a request by gamepad at 5 frames a second", () =>
		scenario((world) => expect(playTablet(world, "gamepad", "fast") < 50).to.equal(true)));

	it("takes a typical player's time at the human pace", () =>
		scenario((world) => {
			const typical = sum(Steps.ids, (step) => HumanPace.stepSec[step]) * 1.4;
			expect(playTablet(world, "touch", "human")).to.be.near(typical, 3);
		}));
};
