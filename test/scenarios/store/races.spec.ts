import { RUSH_GEMS_PER_ORDER } from "shared/Config/Economy";
import { Steps } from "shared/Config/Steps";
import { instantFinishGems } from "shared/Formulas";
import { rawPlayer } from "test/support/RawPlayer";
import { assertSame } from "test/support/same";
import { BASE_STEPS, sampleEmployee, saveAt, saveMeeting } from "test/support/samples";
import { scenario } from "test/support/scenario";

const GEMS = 50;

export = () => {
	for (const calls of [
		["step", "instant", "step"],
		["instant", "step", "instant"],
	] as const) {
		it(`pays once, and charges only for what it did, when ${calls.join()} arrive together`, () =>
			scenario((world) => {
				const ana = rawPlayer(world, { gems: GEMS });
				const id = ana.begin();
				ana.work(BASE_STEPS.size() - 1);
				world.wait(Steps.byId.clean.minSec);
				for (const call of calls) {
					if (call === "step") ana.client.fire("StepDone", id, "clean", {});
					else ana.client.fire("UseGems", "instant", id);
				}
				world.wait(1);

				const charge = calls[0] === "instant" ? instantFinishGems(BASE_STEPS) : 0;
				assertSame([ana.heard("Reward").size(), ana.data.album.size()], [1, 1]);
				assertSame([ana.data.cash, ana.data.gems], [45, GEMS - charge]);
			}));
	}

	it("pays an employee's order once when Rush and Instant Finish come just before her timer ends", () =>
		scenario((world) => {
			const employees = [sampleEmployee({ speed: 5 })];
			const ana = rawPlayer(world, { ...saveAt(3, ["emp1"]), employees, gems: GEMS });
			const { id, workSec } = ana.waitForOrder("EMPLOYEE_WORKING");
			world.wait(workSec! - 0.3);
			ana.client.fire("UseGems", "instant", id);
			ana.client.fire("UseGems", "rush", 0);
			world.wait(3);

			const [paid] = ana.heard("StaffPaid");
			assertSame([ana.heard("Reward").size(), ana.heard("StaffPaid").size()], [0, 1]);
			assertSame([ana.data.cash, ana.data.gems], [paid.cash, GEMS - RUSH_GEMS_PER_ORDER]);
		}));

	for (const first of ["StepDone", "UseGems"] as const) {
		it(`spends no gems on the Old Club's second case when ${first} has just finished the first`, () =>
			scenario((world) => {
				const ana = rawPlayer(world, { ...saveMeeting("oldClub"), gems: GEMS });
				const id = ana.begin();
				ana.work(BASE_STEPS.size() - 1);
				world.wait(Steps.byId.clean.minSec);
				if (first === "StepDone") ana.client.fire("StepDone", id, "clean", {});
				else ana.client.fire("UseGems", "instant", id, 1);
				expect(ana.ask("UseGems", "instant", id, 1)).to.equal("tooLate");

				const charge = first === "UseGems" ? instantFinishGems(BASE_STEPS) : 0;
				assertSame([ana.data.gems, ana.data.bench!.order!.pairIndex], [GEMS - charge, 2]);
			}));
	}
};
