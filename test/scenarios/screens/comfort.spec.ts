import { makeCase, sitAtBench } from "test/support/crafting";
import { nearlyDone, startPlaying } from "test/support/playing";
import { scenario } from "test/support/scenario";
import { veteranSave } from "test/support/veterans";

export = (): void => {
	for (const reducedMotion of [false, true]) {
		it(`${reducedMotion ? "holds the screen still" : "animates"} with reduced motion ${reducedMotion ? "on" : "off"}`, () =>
			scenario((world) => {
				const { client } = startPlaying(world, veteranSave(5, { bench: nearlyDone("normal") }), {
					reducedMotion,
				});
				sitAtBench(client);
				makeCase(client);
				client.gui("Continue");
				expect(client.findGui("Piece0") === undefined).to.equal(reducedMotion);
				client.tap("Continue");
				world.wait(3);

				client.press("P");
				const scale = () => client.gui("Bezel").FindFirstChildOfClass("UIScale")!.Scale;
				expect(scale() === 1).to.equal(reducedMotion);
			}));
	}
};
