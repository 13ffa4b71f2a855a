import { hopThroughFaults } from "test/support/hopping";
import { scenario } from "test/support/scenario";

export = () => {
	for (const seed of $range(1, 20)) {
		it(`loses nothing in 30 hops on a failing cloud, with seed ${seed}`, () =>
			scenario((world) => hopThroughFaults(world, 30), { seed }));
	}
};
