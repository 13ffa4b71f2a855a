import { assertBadCallsChangeNothing } from "test/support/fuzz";

export = () => {
	it("ignores 4,000 bad calls to every remote, before the load, during play and while leaving", () =>
		assertBadCallsChangeNothing(1, 4000));
};
