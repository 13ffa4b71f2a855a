import { playRandomShop } from "test/support/randomShop";
import { scenario } from "test/support/scenario";

export = () => {
	for (const seed of $range(4, 40)) {
		it(`keeps each order in one place and pays it once, whatever is asked (seed ${seed})`, () =>
			scenario((world) => expect(playRandomShop(world, seed, 1000) > 10).to.equal(true), { seed }));
	}
};
