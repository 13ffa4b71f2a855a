import type { StepId } from "shared/Config/Steps";
import { activeSecAt, applyChoice, blankCase, secondsUntilAccepted } from "shared/Rules/craft";
import { meetsRequest, secondOfPair } from "shared/Rules/orders";
import type { BenchJob, CaseRecipe } from "shared/Types";
import { assertSame } from "test/support/same";
import { sampleOrder, saveAt } from "test/support/samples";

function jobAt(step: StepId): BenchJob {
	return { steps: [step], doneSteps: 0, recipe: blankCase("aphone"), targetSec: 60, activeSec: 10, stepStartSec: 10 };
}

const STAR = { id: "star", u: 0.5, v: 0.7, s: 1, r: 0 } as const;

export = () => {
	it("refuses a material that the player does not have", () => {
		expect(applyChoice(jobAt("shape"), { shape: "bunnyEars" }, saveAt(2))).to.equal("notOwned");
		expect(applyChoice(jobAt("paint"), { color: "lavender" }, saveAt(1))).to.equal("notOwned");
		expect(applyChoice(jobAt("pattern"), { pattern: "holoGlitter" }, saveAt(10))).to.equal("notOwned");
		expect(applyChoice(jobAt("pattern"), { pattern: "stripes", color: "navy" }, saveAt(2))).to.equal("notOwned");
		expect(applyChoice(jobAt("sticker"), { stickers: [{ ...STAR, id: "launchStar" }] }, saveAt(10))).to.equal(
			"notOwned",
		);
	});

	it("refuses a choice that is missing or does not fit", () => {
		expect(applyChoice(jobAt("shape"), { shape: "folio" }, saveAt(10))).to.equal("badChoice");
		expect(applyChoice(jobAt("paint"), {}, saveAt(10))).to.equal("badChoice");
		expect(applyChoice(jobAt("pattern"), { pattern: "stripes" }, saveAt(10))).to.equal("badChoice");
	});

	it("allows three stickers, or five for a VIP", () => {
		const stickers = table.create(5, STAR);
		expect(applyChoice(jobAt("sticker"), { stickers }, saveAt(4))).to.equal("badChoice");
		const recipe = applyChoice(
			jobAt("sticker"),
			{ stickers },
			{ ...saveAt(4), passes: { vip: true } },
		) as CaseRecipe;
		expect(recipe.stickers.size()).to.equal(5);
	});

	it("keeps only the fields that belong to the step", () => {
		const choice = { pattern: "glitterSprinkle", color: "peach", shape: "bumper", stickers: [STAR] } as const;
		assertSame(applyChoice(jobAt("pattern"), choice, saveAt(10)), {
			...blankCase("aphone"),
			pattern: "glitterSprinkle",
		});
		assertSame(applyChoice(jobAt("smooth"), choice, saveAt(10)), blankCase("aphone"));
	});

	it("holds the second of a pair to the first one's shape, and matches it by the first one's colour", () => {
		const first: CaseRecipe = { ...blankCase("aphone"), shape: "bumper", baseColor: "peach" };
		const order = secondOfPair(
			sampleOrder({ customerType: "oldClub", pairIndex: 1, request: { baseColor: "cream" } }),
			first,
		);
		expect(applyChoice({ ...jobAt("shape"), order }, { shape: "slim" }, saveAt(7))).to.equal("badChoice");
		expect(meetsRequest(first, order.request)).to.equal(true);
		expect(meetsRequest({ ...first, baseColor: "cream" }, order.request)).to.equal(false);
	});

	it("halves a step's least time with its own tool pass only", () => {
		const owner = { ...saveAt(1), passes: { wideSpray: true } };
		expect(secondsUntilAccepted(owner, jobAt("paint"), 11)).to.be.near(0.5);
		expect(secondsUntilAccepted(owner, jobAt("smooth"), 11)).to.be.near(2);
	});

	it("counts time only while crafting", () => {
		expect(activeSecAt(jobAt("paint"), { orderId: 1, state: "CRAFTING", since: 100 }, 105)).to.equal(15);
		expect(activeSecAt(jobAt("paint"), { orderId: 1, state: "PUT_DOWN_ON_BENCH", since: 100 }, 105)).to.equal(10);
	});
};
