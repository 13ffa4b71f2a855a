import { completeFunnel } from "test/support/followGuide";
import { scenario } from "test/support/scenario";

export = (): void => {
	it("leads a player who does nothing else from their first order to level 5 and the rack", () =>
		scenario((world) => {
			const { level, display, employees } = completeFunnel(world, [4, 8], false);
			expect(level).to.equal(5);
			expect(employees[0].skills.pattern).to.equal(true);
			expect(display[0]).never.to.equal(0);
		}));
};
