import { World } from "test/engine";
import { playtest, type PlaytestOptions } from "test/support/playtest";
import { assertSame } from "test/support/same";
import { scenario } from "test/support/scenario";

const SHORT: PlaytestOptions = { players: 3, minutes: 1.5, seed: 3, level: 10, input: "mixed", fps: 15, pace: "fast" };

export = () => {
	it("has bots on each input serve customers with no refused step, the same way for the same seed", () =>
		scenario(
			(world) => {
				const result = playtest(world, SHORT);
				expect(result.players.every(({ orders }) => orders > 0)).to.equal(true);
				expect(result.refusedSteps).to.equal(0);
				assertSame(playtest(new World({ seed: SHORT.seed }), SHORT), result);
			},
			{ seed: SHORT.seed },
		));
};
