import { Devices } from "shared/Config/Devices";
import { Steps } from "shared/Config/Steps";
import { assertNeverRefused, heard, INTERRUPTIONS, makeSevenSteps, sitDownTo, survive } from "test/support/benchScenes";
import { INPUT_KINDS } from "test/support/bots";
import { makeCase } from "test/support/crafting";
import { jobAt } from "test/support/samples";
import { scenario } from "test/support/scenario";

const TOOL_PASSES = { wideSpray: true, powerBuffer: true, magicWipe: true };

export = () => {
	for (const input of INPUT_KINDS) {
		Devices.ids.forEach((device, index) => {
			for (const frameRate of [60, 15]) {
				const usesGlitter = (index + frameRate) % 2 === 0;
				it(`earns 3 stars for a seven-step ${device} by ${input} at ${frameRate} frames a second`, () =>
					scenario((world) => makeSevenSteps(world, device, { input, frameRate }, usesGlitter), {
						seed: index + 1,
					}));
			}
		});

		for (const how of INTERRUPTIONS) {
			for (const step of Steps.ids) {
				it(`loses nothing to ${how} in the middle of ${step} by ${input}`, () =>
					scenario((world) => survive(world, how, step, input)));
			}
		}

		for (const seed of [1, 2, 3, 4]) {
			it(`never refuses or strands a player by ${input} with 300 ms of lag and jitter, seed ${seed}`, () =>
				scenario(
					(world) => {
						const save = { passes: seed % 2 === 0 ? TOOL_PASSES : {} };
						const { client } = sitDownTo(world, jobAt("shape"), { input, lag: 0.3, jitter: 0.3 }, save);
						makeCase(client);
						expect(heard(client, "Reward")[0].stars).to.equal(3);
						assertNeverRefused(client);
					},
					{ seed },
				));
		}
	}
};
