import { launchReport } from "test/support/launchReport";

function reportOn(...ids: number[]) {
	const rows = ids.map((robloxId, index) => ({ id: `pass${index + 1}`, robloxId }));
	const { lines, isSafe } = launchReport([{ title: "Passes", file: "Monetization", rows, whileUnset: "hidden" }]);
	return { lines: lines.map((line) => line.gsub("^ +", "")[0]), isSafe };
}

export = () => {
	it("lists the ids that are unset, which is safe", () => {
		const { lines, isSafe } = reportOn(0, 12, 0);
		expect([1, 2, 3].map((row) => lines.includes(`pass${row}`)).join()).to.equal("true, false, true");
		expect(isSafe).to.equal(true);
	});

	it("is unsafe when two rows share an id, since one would be sold as the other", () => {
		const { lines, isSafe } = reportOn(12, 13, 12);
		expect(lines.includes("Passes: pass3 has the same id as pass1")).to.equal(true);
		expect(isSafe).to.equal(false);
	});

	it("is unsafe when an id is not a whole number above 0", () => {
		for (const id of [-5, 1.5]) expect(reportOn(id).isSafe).to.equal(false);
	});
};
