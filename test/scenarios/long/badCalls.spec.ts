import { assertBadCallsChangeNothing } from "test/support/fuzz";

export = () => {
	it("ignores 100,000 bad calls", () => assertBadCallsChangeNothing(2, 100_000));
};
