import { playtest } from "test/support/playtest";
import { scenario } from "test/support/scenario";

export = () => {
	it("brings a player at a human pace to level 5 in 25 to 35 minutes, and to level 10 in 120 to 180", () =>
		scenario((world) => {
			const [{ minutesToLevel }] = playtest(world, {
				players: 1,
				minutes: 180,
				seed: 1,
				level: 1,
				input: "touch",
				fps: 15,
				pace: "human",
			}).players;
			expect(minutesToLevel["5"]).to.be.near(30, 5);
			expect(minutesToLevel["10"]).to.be.near(150, 30);
		}));

	it("runs eight level 10 shops for half an hour with no error and no refused step", () =>
		scenario((world) => {
			const { refusedSteps, players } = playtest(world, {
				players: 8,
				minutes: 30,
				seed: 1,
				level: 10,
				input: "mixed",
				fps: 15,
				pace: "fast",
			});
			expect(refusedSteps).to.equal(0);
			expect(players.every(({ orders }) => orders >= 15)).to.equal(true);
		}));
};
