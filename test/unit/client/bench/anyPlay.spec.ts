import { owns } from "client/Controllers/Steps/materials";
import { pick } from "shared/Chance";
import { Devices } from "shared/Config/Devices";
import { Steps } from "shared/Config/Steps";
import { applyChoice } from "shared/Rules/craft";
import { strokeOf } from "shared/Rules/strokes";
import { assertSame } from "test/support/same";
import { at, Trial } from "./Trial";

function pickAny(trial: Trial, random: Random): void {
	const { tray } = trial.attempt.task();
	if (tray)
		trial.pick(
			pick(
				random,
				tray.filter((material) => owns(trial.owner, material)),
			),
		);
}

function fiddle(trial: Trial, random: Random): void {
	const anywhere = () => at(random.NextNumber(-1, 2), random.NextNumber(-1, 2));
	pick(random, [
		() => pickAny(trial, random),
		() => trial.drag([anywhere(), anywhere(), anywhere()], random.NextInteger(1, 4)),
		() =>
			trial.attempt.play({ kind: "adjust", grow: random.NextNumber(-1, 1), turn: random.NextNumber(-999, 999) }),
		() => trial.attempt.play({ kind: pick(random, ["shake", "delete"] as const) }),
		() => trial.attempt.undo(),
	])();
}

/** With the tool's own stroke, which is what the ghost hand teaches. Returns how many drags it took. */
function finish(trial: Trial, random: Random, samplesPerLeg: number): number {
	const { attempt } = trial;
	let drags = 0;
	for (let turns = 0; turns < 20 && attempt.progress() < 1; turns++) {
		const { tool } = attempt.task();
		if (tool === undefined) {
			pickAny(trial, random);
			continue;
		}
		trial.drag(strokeOf(tool, trial.body), samplesPerLeg);
		attempt.play({ kind: "done" });
		drags += 1;
	}
	return drags;
}

function forEachTrial(seeds: number, check: (trial: Trial, random: Random) => void): void {
	for (const step of Steps.ids) {
		for (const device of Devices.ids) {
			for (const seed of $range(1, seeds)) check(new Trial(step, { device, seed }), new Random(seed));
		}
	}
}

export = () => {
	it("finishes every step on every device in one drag of its stroke, however few samples it has", () => {
		forEachTrial(4, (trial, random) => {
			const drags = finish(trial, random, pick(random, [1, 4, 15, 60]));
			assert(
				drags <= 1 && trial.attempt.progress() === 1,
				`${trial.job.steps[trial.job.doneSteps]} took ${drags}`,
			);
		});
	});

	it("can be finished after any fiddling, with a choice that the server takes as it is", () => {
		forEachTrial(3, (trial, random) => {
			for (const _ of $range(1, 25)) {
				fiddle(trial, random);
				const progress = trial.attempt.progress();
				assert(progress >= 0 && progress <= 1, `progress is ${progress}`);
			}
			finish(trial, random, 4);
			expect(trial.attempt.progress()).to.equal(1);
			const choice = trial.attempt.choice();
			const recipe = applyChoice(trial.job, choice, trial.owner);
			assert(!typeIs(recipe, "string"), tostring(recipe));
			assertSame(recipe.stickers, choice.stickers ?? []);
		});
	});

	it("keeps every mark of paint and dust inside the case's rounded corners", () => {
		for (const device of Devices.ids) {
			for (const step of ["paint", "smooth"] as const) {
				const trial = new Trial(step, { device }).pick({ kind: "color", id: "navy" });
				if (step === "paint") trial.drag([at(0, 0), at(1, 0), at(1, 1), at(0, 1), at(0, 0)]);
				const { width, height, corner } = trial.body;
				for (const mark of trial.attempt.look().marks!.filter((each) => each.width < width)) {
					const reach = (mark.width - mark.height) / 2;
					for (const side of [-reach, reach]) {
						const x = mark.x + side * math.cos(math.rad(mark.turn!));
						const y = mark.y + side * math.sin(math.rad(mark.turn!));
						const out = new Vector2(
							math.abs(x - width / 2) - width / 2 + corner,
							math.abs(y - height / 2) - height / 2 + corner,
						);
						const beyond = out.Max(Vector2.zero).Magnitude + math.min(0, math.max(out.X, out.Y)) - corner;
						assert(beyond + mark.height / 2 < 1e-3, `${step} spills over the ${device}`);
					}
				}
			}
		}
	});
};
