import { castOf, Figures } from "shared/Config/Figures";
import { Spots } from "shared/Config/Layout";
import { CUSTOMER_NAMES, Customers } from "shared/Config/Customers";
import type { OrderSpec } from "shared/Types";
import type { Client, World } from "test/engine";
import { countOf } from "test/support/caseChecks";
import { expecting, figureOn, footOf, isAt, wordsOver } from "test/support/figures";
import { shopsOn } from "test/support/inside";
import { RawPlayer, rawPlayer } from "test/support/RawPlayer";
import { sampleOrder, saveAt, tycoonUpTo } from "test/support/samples";
import { scenario } from "test/support/scenario";

const DOORSTEP = new CFrame(-4, 0, -4);

function meet({ world, client }: RawPlayer, name: string): Model {
	return world.waitUntil(() => figureOn(client, 1, name), `${name} to appear`, 20);
}

function waitUntilAt(world: World, figure: Model, spot: CFrame): void {
	world.waitUntil(() => isAt(figure, 1, spot), `${figure.Name} to reach ${spot.Position}`, 15);
}

/** Notes each figure that moves, until the result is read and emptied. */
function watchMoves(client: Client): Set<Instance> {
	const moved = new Set<Instance>();
	client.run(() => {
		for (const figure of client.get("Workspace.Figures.Plot1").GetChildren()) {
			const body = figure.FindFirstChild("Body") as Part | undefined;
			body?.GetPropertyChangedSignal("CFrame").Connect(() => moved.add(figure));
		}
	});
	return moved;
}

function addCustomers({ client: { server }, session }: RawPlayer, count: number, fields?: Partial<OrderSpec>): void {
	const shops = shopsOn(server);
	server.run(() => {
		for (const look of $range(0, count - 1)) shops.addOrder(session, sampleOrder({ look, ...fields }));
	});
}

export = () => {
	it("shows a visitor Mia walking in, waiting, picking up her case and leaving", () =>
		scenario((world) => {
			const ana = rawPlayer(world);
			const ben = new RawPlayer(ana.client.server, "Ben");
			ben.standAt(DOORSTEP, 1);
			const mia = meet(ben, "Normal0");
			waitUntilAt(world, mia, Spots.counterCustomer);
			waitUntilAt(world, mia, Spots.tableCustomers[0]);
			expect(mia.FindFirstChild("Request", true)).to.be.ok();
			expect(figureOn(ben.client, 1, "Ticket")).to.be.ok();

			ana.serve();
			world.wait(0.5);
			expect(isAt(mia, 1, Spots.benchPickup)).to.equal(true);
			expect(mia.FindFirstChild("Case")).to.be.ok();
			expect(wordsOver(mia)).to.equal("It's perfect! I love it!");
			expect((mia.FindFirstChild("Hearts", true) as TextLabel).Text).to.equal("💖💖💖");
			waitUntilAt(world, mia, Spots.streetExit);
			world.waitUntil(() => !mia.Parent, "Mia to go", 3);
			expect(mia.FindFirstChild("Case")).to.equal(undefined);
		}));

	it("has a template of 16 parts at most for everyone", () =>
		scenario((world) => {
			const templates = world.startServer().get("ReplicatedStorage.Templates.Figures");
			for (const id of Customers.ids) {
				for (const look of $range(0, CUSTOMER_NAMES.size() - 1)) {
					for (const name of castOf(id, look)) expect(templates.FindFirstChild(name)).to.be.ok();
				}
			}
			for (const figure of templates.GetChildren()) expect(countOf(figure, "BasePart") <= 16).to.equal(true);
		}));

	it("hides a far plot's people, shows them where they now are on return, and clears a shop that shuts", () =>
		scenario((world) => {
			const ana = rawPlayer(world);
			const ben = new RawPlayer(ana.client.server, "Ben");
			meet(ben, "Normal0");
			ben.standAt(DOORSTEP, 5);
			expect(ben.client.find("Workspace.Figures.Plot1")).to.equal(undefined);

			ana.begin();
			world.wait(4);
			ben.standAt(DOORSTEP, 1);
			world.wait(0.5);
			expect(isAt(meet(ben, "Normal0"), 1, Spots.benchPickup)).to.equal(true);

			ana.client.leave();
			world.wait(1);
			expect(ben.client.find("Workspace.Figures.Plot1")).to.equal(undefined);
		}));

	it("draws no bubbles or gestures for a shop down the road, until the player comes near", () =>
		scenario((world) => {
			const ana = rawPlayer(world, saveAt(3, ["emp1"]));
			const ben = new RawPlayer(ana.client.server, "Ben");
			ana.waitForOrder("ON_WAITING_TABLE");
			const [plot, jules] = [ben.client.get("Workspace.Figures.Plot1"), meet(ben, "Staff0")];
			const moved = watchMoves(ben.client);
			world.wait(1);
			expect(countOf(plot, "BillboardGui")).to.equal(0);
			expect(moved.has(jules)).to.equal(false);
			ben.standAt(DOORSTEP, 1);
			world.wait(1);
			expect(plot.FindFirstChild("Request", true)).to.be.ok();
			expect(moved.has(jules)).to.equal(true);
		}));

	it("seats the backlog, and moves no part once everyone is at rest", () =>
		scenario((world) => {
			const ana = rawPlayer(world);
			const { id } = ana.waitForOrder("BACKLOG");
			world.wait(25);
			const { look, place } = ana.shop().orders.find((order) => order.id === id)!;
			expect(isAt(meet(ana, `Normal${look}`), 1, Spots.seats[place.spot])).to.equal(true);
			const moved = watchMoves(ana.client);
			world.wait(3);
			expect(moved.size()).to.equal(0);
		}));

	it("poses ten figures a frame at most, and gives each its turn", () =>
		scenario((world) => {
			const ana = rawPlayer(world);
			addCustomers(ana, 12);
			world.wait(2);
			const moved = watchMoves(ana.client);
			// Counted as each frame ends, since a wait of one frame's length can hold two.
			const soFar = new Array<number>();
			ana.client.run(() =>
				ana.client.game.GetService("RunService").Heartbeat.Connect(() => soFar.push(moved.size())),
			);
			ana.client.frames(3);
			expect(soFar[0]).to.equal(Figures.maxAnimatedPerPlot);
			expect(soFar[1]).to.equal(13);
		}));

	it("stops a thief where he is caught, and then lets him walk out", () =>
		scenario((world) => {
			const ana = rawPlayer(world, expecting("thief"));
			const id = ana.serve();
			const thief = meet(ana, "Thief");
			ana.waitForOrder("THIEF_RUN");
			world.wait(1.5);
			expect(thief.FindFirstChild("Case")).to.be.ok();
			ana.ask("StopThief", id);
			const caughtAt = new CFrame(footOf(thief, 1));
			expect(isAt(thief, 1, Spots.benchPickup)).to.equal(false);
			world.wait(1.5);
			expect(isAt(thief, 1, caughtAt)).to.equal(true);
			waitUntilAt(world, thief, Spots.streetExit);
		}));

	it("gives both of the Old Club a case, but the Rich Kid's bodyguard none", () =>
		scenario((world) => {
			const ana = rawPlayer(world, expecting("oldClub", expecting("richKid")));
			ana.serve();
			ana.work();
			world.wait(0.5);
			for (const name of ["Granny", "Grandpa"]) expect(meet(ana, name).FindFirstChild("Case")).to.be.ok();

			const id = ana.serve();
			world.wait(0.5);
			expect(meet(ana, "RichKid").FindFirstChild("Case")).to.equal(undefined);
			ana.ask("RichKidAccept", id);
			expect(meet(ana, "RichKid").FindFirstChild("Case")).to.be.ok();
			expect(meet(ana, "Bodyguard").FindFirstChild("Case")).to.equal(undefined);
		}));

	it("has an employee walk to the bench and work under a filling bar", () =>
		scenario((world) => {
			const ana = rawPlayer(world, saveAt(3, ["emp1"]));
			const jules = meet(ana, "Staff0");
			expect(isAt(jules, 1, Spots.staff[0].idle)).to.equal(true);
			const { workSec } = ana.waitForOrder("EMPLOYEE_WORKING");
			world.wait(workSec! / 5);
			expect(isAt(jules, 1, Spots.staff[0].work)).to.equal(true);
			expect(wordsOver(jules)).to.equal("Jules");
			expect((jules.FindFirstChild("Progress", true) as Frame).Size.X.Scale).to.be.near(0.2, 0.03);
		}));

	it("has an idle employee ask for the missing lesson, of the owner alone and in their language", () =>
		scenario((world) => {
			const save = { ...saveAt(3, tycoonUpTo(3)), cash: 300, introduced: { normal: true, fancy: true } };
			const ana = new RawPlayer(world.startServer(), "Ana", save, { locale: "id-id" });
			// With the glitter order that is due, these fill the shop with work that needs the lesson.
			addCustomers(ana, 3, { steps: ["shape", "paint", "smooth", "pattern", "clean"] });
			const ben = new RawPlayer(ana.client.server, "Ben");
			ben.standAt(DOORSTEP, 1);
			const jules = meet(ana, "Staff0");
			world.waitUntil(() => wordsOver(jules) === "Ajari aku Pola!", "Jules to ask", 15);
			expect(wordsOver(meet(ben, "Staff0"))).to.equal("Jules");
			ana.ask("EmployeeUpgrade", 0, "pattern");
			expect(wordsOver(jules)).to.equal("Jules");
		}));
};
