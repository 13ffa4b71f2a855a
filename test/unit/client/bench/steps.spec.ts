import type { Material } from "client/Controllers/Steps";
import { praiseWords } from "shared/Locale/bench";
import { strokeOf } from "shared/Rules/strokes";
import { assertSame } from "test/support/same";
import { at, Trial } from "./Trial";

const PINK: Material = { kind: "color", id: "bubblegumPink" };
const BLUE: Material = { kind: "color", id: "skyBlue" };
const GLITTER: Material = { kind: "pattern", id: "glitterSprinkle" };
const STRIPES: Material = { kind: "pattern", id: "stripes" };

/** The primer is the first mark. */
function paintedCells(trial: Trial): number {
	return trial.attempt.look().marks!.size() - 1;
}

function roughCells(trial: Trial): number {
	return trial.attempt
		.look()
		.marks!.filter(({ fade }) => fade !== 1)
		.size();
}

export = () => {
	describe("Shape", () => {
		it("offers the device's shapes, and ends with one pick", () => {
			const trial = new Trial("shape", { device: "earpod" });
			assertSame(
				trial.attempt.task().tray!.map(({ id }) => id),
				["roundShell", "bearEars"],
			);
			expect(trial.drag([at(0.5, 0.5)])).to.equal(0);
			trial.pick({ kind: "shape", id: "bearEars" });
			expect(trial.attempt.progress()).to.equal(1);
			assertSame(trial.attempt.choice(), { shape: "bearEars" });
		});
	});

	describe("Paint", () => {
		it("points at the tray until a colour is picked", () => {
			const trial = new Trial("paint");
			expect(trial.drag([at(0.5, 0), at(0.5, 1)])).to.equal(0);
			assertSame(trial.effects, ["nudge"]);
		});

		it("covers 2 by 2 cells, or 3 by 3 with Wide Spray", () => {
			const [plain, wide] = [new Trial("paint"), new Trial("paint", { passes: { wideSpray: true } })];
			for (const trial of [plain, wide]) trial.pick(PINK).drag([at(0.5, 0.5)]);
			expect(paintedCells(plain)).to.equal(4);
			expect(paintedCells(wide)).to.equal(9);
		});

		it("fills in a stroke that has only its two ends", () => {
			const trial = new Trial("paint").pick(PINK);
			trial.drag([at(0.5, -0.5), at(0.5, 1.5)], 1);
			expect(paintedCells(trial)).to.equal(32);
		});

		it("finishes itself at 90% of the cells", () => {
			const trial = new Trial("paint").pick(PINK);
			expect(trial.drag(strokeOf("spray", trial.body), 100)).to.equal(1);
			expect(paintedCells(trial)).to.equal(116);
		});

		it("keeps the work when the colour changes", () => {
			const trial = new Trial("paint").pick(PINK);
			const progress = trial.drag([at(0.5, 0), at(0.5, 1)]);
			trial.pick(BLUE);
			expect(trial.attempt.progress()).to.equal(progress);
			assertSame(trial.attempt.choice(), { color: "skyBlue" });
		});
	});

	describe("Smooth", () => {
		const tapUntilSmooth = (trial: Trial): number => {
			let taps = 0;
			for (let before = -1; before < trial.attempt.progress(); taps++) {
				before = trial.attempt.progress();
				trial.drag([at(0.5, 0.5)]);
			}
			return taps - 1;
		};

		it("takes three passes to clear the roughest cell, or two with the Power Buffer", () => {
			expect(tapUntilSmooth(new Trial("smooth"))).to.equal(3);
			expect(tapUntilSmooth(new Trial("smooth", { passes: { powerBuffer: true } }))).to.equal(2);
		});

		it("counts a slow stroke once, and scrubbing to and fro as so many passes", () => {
			const [top, bottom] = [at(0.5, 0), at(0.5, 1)];
			expect(new Trial("smooth").drag([top, bottom], 200)).to.equal(new Trial("smooth").drag([top, bottom], 1));
			const [scrubbed, lifted] = [new Trial("smooth"), new Trial("smooth")];
			scrubbed.drag([top, bottom, top, bottom, top]);
			for (const _ of $range(1, 3)) lifted.drag([top, bottom]);
			expect(roughCells(scrubbed)).to.equal(roughCells(lifted));
		});
	});

	describe("Glossy", () => {
		it("takes three strokes over 60% of the height", () => {
			const trial = new Trial("glossy");
			expect(trial.drag([at(0.5, 0.2), at(0.5, 0.79)])).to.equal(0);
			expect(trial.drag([at(0, 0.5), at(1, 0.5)])).to.equal(0);
			expect(trial.drag([at(3, 0), at(3, 1)])).to.equal(0);
			expect(trial.drag([at(0.5, 0), at(0.5, 1)])).to.be.near(1 / 3);
			expect(trial.drag([at(0.5, 0.81), at(0.5, 0.2), at(0.5, 0.81)])).to.equal(1);
		});
	});

	describe("Pattern", () => {
		it("adds 8% of glitter for a tap, a shake or a turn of the drag, and ends on the twelfth", () => {
			const trial = new Trial("pattern").pick(GLITTER);
			trial.drag([at(0.5, 0.5)]);
			trial.attempt.play({ kind: "shake" });
			trial.drag([at(0.3, 0.5), at(0.7, 0.5), at(0.3, 0.5)]);
			expect(trial.attempt.look().pattern!.shown).to.be.near(0.32);
			for (const _ of $range(5, 11)) expect(trial.drag([at(0.5, 0.5)]) < 1).to.equal(true);
			expect(trial.drag([at(0.5, 0.5)])).to.equal(1);
			assertSame(trial.attempt.choice(), { pattern: "glitterSprinkle" });
		});

		it("asks for a colour before rolling, and goes back to the patterns by the first card", () => {
			const trial = new Trial("pattern").pick(STRIPES);
			expect(trial.drag([at(0, 0.5), at(1, 0.5)])).to.equal(0);
			assertSame(trial.attempt.task().tray![1], PINK);
			trial.pick(PINK, STRIPES);
			assertSame(trial.attempt.task().tray![0], GLITTER);
			assertSame(trial.attempt.choice(), {});
		});

		it("shows a third for each stroke of the roller, wherever it is made", () => {
			const trial = new Trial("pattern").pick(STRIPES, PINK);
			expect(trial.drag([at(0.5, 0), at(0.5, 1)])).to.equal(0);
			for (const stroke of [1, 2, 3]) expect(trial.drag([at(0, 0.9), at(1, 0.9)])).to.be.near(stroke / 3);
			assertSame(trial.attempt.choice(), { pattern: "stripes", color: "bubblegumPink" });
			expect(trial.attempt.task().praise).to.equal(praiseWords.roller);
		});
	});

	describe("Clean", () => {
		it("has 4 to 6 stains, on the screen's side", () => {
			const counts = new Set<number>();
			for (const seed of $range(1, 30)) {
				const trial = new Trial("clean", { seed });
				expect(trial.attempt.look().side).to.equal("screen");
				trial.drag(strokeOf("cloth", trial.body));
				counts.add(trial.effects.filter((effect) => effect === "sparkle").size());
			}
			assertSame([...counts].sort(), [4, 5, 6]);
		});

		it("takes two passes over a big stain, or one with the Magic Wipe", () => {
			const tapsOnBiggest = (trial: Trial): number => {
				const marks = () => trial.attempt.look().marks!;
				const biggest = marks().reduce(
					(best, mark, index) => (mark.width > marks()[best].width ? index : best),
					0,
				);
				const { x, y } = marks()[biggest];
				let taps = 0;
				for (; taps < 9 && marks()[biggest].fade !== 1; taps++)
					trial.drag([at(x / trial.body.width, y / trial.body.height)]);
				return taps;
			};
			const mostTaps = (magicWipe: boolean): number =>
				math.max(
					...[1, 2, 3, 4].map((seed) => tapsOnBiggest(new Trial("clean", { seed, passes: { magicWipe } }))),
				);
			expect(mostTaps(false)).to.equal(2);
			expect(mostTaps(true)).to.equal(1);
		});
	});

	describe("undo", () => {
		it("takes back the whole of the last stroke, once a step", () => {
			const trial = new Trial("paint");
			expect(trial.attempt.canUndo()).to.equal(false);
			const first = trial.pick(PINK).drag([at(0.1, 0), at(0.1, 1)]);
			trial.drag([at(0.4, 0), at(0.4, 1), at(0.6, 1), at(0.6, 0)]);
			trial.drag([at(5, 5)]);
			expect(trial.attempt.undo()).to.equal(true);
			expect(trial.attempt.progress()).to.equal(first);
			trial.drag([at(0.9, 0), at(0.9, 1)]);
			expect(trial.attempt.undo()).to.equal(false);
		});

		it("takes back a pick, but not a finished step", () => {
			const trial = new Trial("paint").pick(PINK, BLUE);
			trial.attempt.undo();
			assertSame(trial.attempt.choice(), { color: "bubblegumPink" });
			expect(new Trial("shape").pick({ kind: "shape", id: "slim" }).attempt.undo()).to.equal(false);
		});
	});
};
