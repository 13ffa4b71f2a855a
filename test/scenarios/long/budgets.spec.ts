import { compareBytes } from "test/bench/codecs";
import { openFullTown, record } from "test/bench/fullTown";
import { measureScenery } from "test/bench/scenery";
import { phoneLeftovers } from "test/bench/stillness";
import { assertTargets } from "test/bench/targets";
import { assertSame } from "test/support/same";
import { scenario } from "test/support/scenario";

export = () => {
	it("keeps a town of eight full shops within its bytes, parts and world GUIs", () =>
		scenario((world) => {
			const town = openFullTown(world, new Random(1));
			const { packets, clientBytesPerSecond } = record(town, 120);
			assertTargets({ clientBytesPerSecond, ...compareBytes(packets), ...measureScenery(town.watcher) });
		}));

	it("is left with nothing more after 500 openings of the phone", () =>
		scenario((world) => assertSame(phoneLeftovers(world, new Random(3), 500), { instances: 0, connections: 0 })));
};
