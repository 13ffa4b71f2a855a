import { Handover } from "client/Controllers/CraftController/Handover";
import type { BenchStatus } from "shared/Types";
import { jobAt, saveAt } from "test/support/samples";

const CRAFTING: BenchStatus = { orderId: 1, state: "CRAFTING", since: 100 };
const PAINTING = jobAt("paint");

export = () => {
	it("holds a step until a little past its least time, which a tool pass halves", () => {
		expect(new Handover().isDue(saveAt(1), PAINTING, CRAFTING, 103)).to.equal(false);
		expect(new Handover().isDue(saveAt(1), PAINTING, CRAFTING, 103.2)).to.equal(true);
		expect(new Handover().isDue({ ...saveAt(1), passes: { wideSpray: true } }, PAINTING, CRAFTING, 101.7)).to.equal(
			true,
		);
	});

	it("sends nothing while the case is put down", () => {
		const job = { ...PAINTING, activeSec: 60 };
		expect(new Handover().isDue(saveAt(1), job, { ...CRAFTING, state: "PUT_DOWN_ON_BENCH" }, 200)).to.equal(false);
	});

	it("sends again when no answer comes, or sooner if the server says when", () => {
		const handover = new Handover();
		const isDue = (now: number) => handover.isDue(saveAt(1), PAINTING, CRAFTING, now);
		expect(isDue(110)).to.equal(true);
		expect(isDue(111.9)).to.equal(false);
		expect(isDue(112)).to.equal(true);
		handover.hear({ step: "paint", refusal: "tooFast", retryInSec: 0.5 }, 112);
		expect(isDue(112.4)).to.equal(false);
		expect(isDue(112.5)).to.equal(true);
	});
};
