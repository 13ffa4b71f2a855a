import { basePay, orderXp, payout, staffShare } from "shared/Formulas";
import { RawPlayer, rawPlayer } from "test/support/RawPlayer";
import { assertSame } from "test/support/same";
import { sampleEmployee, saveAt, tycoonUpTo } from "test/support/samples";
import { storedSave } from "test/support/saves";
import { scenario } from "test/support/scenario";

export = () => {
	it("has a new hire take the backlog at once, and earn her share after her Speed's seconds", () =>
		scenario((world) => {
			const ana = rawPlayer(world, { ...saveAt(3), cash: 350 });
			ana.waitForOrder("BACKLOG");
			ana.ask("BuildTycoon", "emp1");
			assertSame(ana.data.employees, [sampleEmployee()]);
			const order = ana.waitForOrder("EMPLOYEE_WORKING", 3);
			world.wait(74);
			expect(ana.data.cash).to.equal(0);
			world.wait(2);
			const base = basePay(order);
			const shares = [false, true].map((both) =>
				staffShare(payout(base, { matched: both, fast: both }).cash, orderXp(order)),
			);
			expect(ana.data.cash >= shares[0].cash && ana.data.cash <= shares[1].cash).to.equal(true);
			assertSame([ana.data.xp, ana.data.album.size()], [shares[0].xp, 0]);
		}));

	it("sells lessons that have their shelf, and stats up to the top", () =>
		scenario((world) => {
			const employees = [sampleEmployee({ speed: 4 })];
			const ana = rawPlayer(world, { ...saveAt(4, ["emp1", "patternShelf"]), employees, cash: 2600 });
			expect(ana.ask("EmployeeUpgrade", 0, "sticker")).to.equal("needsShelf");
			expect(ana.ask("EmployeeUpgrade", 1, "speed")).to.equal("noSuchEmployee");
			ana.ask("EmployeeUpgrade", 0, "pattern");
			expect(ana.ask("EmployeeUpgrade", 0, "pattern")).to.equal("alreadyOwned");
			ana.ask("EmployeeUpgrade", 0, "speed");
			expect(ana.ask("EmployeeUpgrade", 0, "speed")).to.equal("maxedOut");
			expect(ana.ask("EmployeeUpgrade", 0, "quality")).to.equal("notEnoughCash");
			assertSame(ana.data.employees, [sampleEmployee({ speed: 5, skills: { pattern: true } })]);
			expect(ana.data.cash).to.equal(100);
		}));

	it("rushes an order in progress for 2 gems, and charges nothing when nobody is working", () =>
		scenario((world) => {
			const ana = rawPlayer(world, { ...saveAt(3, ["emp1"]), gems: 3 });
			expect(ana.ask("UseGems", "rush")).to.equal("nobodyWorking");
			ana.waitForOrder("EMPLOYEE_WORKING");
			ana.ask("UseGems", "rush");
			assertSame([ana.data.gems, ana.heard("StaffPaid").size()], [1, 1]);
		}));

	it("leaves nothing of a level 10 shop to the plot's next owner, and no old timer pays", () =>
		scenario((world) => {
			const expert = sampleEmployee({ skills: { pattern: true, sticker: true, glossy: true } });
			const ana = rawPlayer(world, { ...saveAt(10, tycoonUpTo(10)), employees: [expert, expert, expert] });
			const { server } = ana.client;
			const fixtures = (plotId: number) =>
				server
					.get(`Workspace.Town.Plots.Plot${plotId}.Shop`)
					.GetChildren()
					.map(({ Name }) => Name)
					.sort();
			ana.serve();
			world.waitUntil(() => ana.data.bench === undefined || ana.data.bench.doneSteps === 0, "the pay");
			if (!ana.data.bench) ana.begin();
			ana.ask("SetDisplay", 0, 1);
			ana.work(2);
			const oldIds = ana.shop().orders.map(({ id }) => id);
			ana.client.leave();
			world.wait(2);
			const left = storedSave(world, "Ana");

			const ben = new RawPlayer(server, "Ben");
			const cleo = new RawPlayer(server, "Cleo");
			expect(ben.session.live.plotId).to.equal(ana.session.live.plotId);
			world.wait(90);
			const { staff, rack, orders } = ben.shop();
			assertSame([staff.size(), rack.size(), orders.filter(({ id }) => oldIds.includes(id)).size()], [0, 0, 0]);
			assertSame(fixtures(ben.session.live.plotId), fixtures(cleo.session.live.plotId));
			assertSame([ben.data.cash, ben.data.xp, ana.data.cash], [0, 0, left.cash]);
			assertSame(storedSave(world, "Ana"), left);
		}));
};
