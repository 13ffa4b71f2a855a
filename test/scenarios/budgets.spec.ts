import { compareBytes } from "test/bench/codecs";
import { measureScenery } from "test/bench/scenery";
import { measureIdle, measureStroke, phoneLeftovers } from "test/bench/stillness";
import { assertTargets } from "test/bench/targets";
import { clearScreen, fullSave, IN_THE_SQUARE, joinWith, moveTo } from "test/bench/town";
import { assertSame } from "test/support/same";
import { scenario } from "test/support/scenario";

// The benchmark's counts, on a smaller scene. long/budgets.spec has the full town.
export = () => {
	it("draws and sends nothing while nothing happens", () =>
		scenario((world) => assertTargets(measureIdle(world, new Random(1)))));

	it("renders nothing in React while a case is painted", () =>
		scenario((world) => assertTargets(measureStroke(world, new Random(2)))));

	it("is left with nothing more after the phone has been opened on every app", () =>
		scenario((world) => assertSame(phoneLeftovers(world, new Random(3), 12), { instances: 0, connections: 0 })));

	it("keeps a full shop within its bytes, parts and world GUIs", () =>
		scenario((world) => {
			const owner = joinWith(world.startServer(), fullSave(new Random(4)), { frameRate: 5 });
			assertTargets({ joinBytes: owner.traffic.bytes.toClient });
			clearScreen(owner);
			assertTargets(measureScenery(owner, [1]));
			moveTo(owner, IN_THE_SQUARE);
			world.wait(60);
			const packets = owner.traffic.messages.filter(({ remote }) => remote === "PlotState");
			assertTargets(compareBytes(packets.map(({ args }) => args[0] as buffer)));
		}));
};
