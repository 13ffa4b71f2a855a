import { checkRandomCases } from "test/support/caseChecks";

export = () => {
	it("builds 2,000 seeded recipes at every detail, with each sticker clear", () => checkRandomCases(2000));
};
