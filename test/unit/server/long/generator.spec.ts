import { LEVEL_CAP } from "shared/Config/Levels";
import { checkCensus, shelfSets } from "../orderCensus";

export = () => {
	for (const level of $range(1, LEVEL_CAP)) {
		it(`matches the weights over 10,000 orders at level ${level}, under every set of shelves`, () => {
			for (const shelves of shelfSets(level)) checkCensus(level, shelves, 10_000);
		});
	}
};
