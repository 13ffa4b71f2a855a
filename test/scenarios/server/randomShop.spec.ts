import { playRandomShop } from "test/support/randomShop";
import { scenario } from "test/support/scenario";

export = () => {
	for (const seed of $range(1, 3)) {
		it(`keeps each order in one place and pays it once, whatever is asked (seed ${seed})`, () =>
			scenario((world) => expect(playRandomShop(world, seed, 300) > 3).to.equal(true), { seed }));
	}
};
