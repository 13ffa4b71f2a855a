import { hasRoomForCustomer, nextMove } from "server/Services/ShopService/dispatch";
import { Capacity } from "shared/Config/Shop";
import type { StepId } from "shared/Config/Steps";
import { EMPTY_SHOP, reduce, type ShopEvent } from "shared/PlotState";
import { missingLesson } from "shared/Rules/staff";
import type { Employee } from "shared/Types";
import { assertSame } from "test/support/same";
import { BASE_STEPS, sampleEmployee, sampleOrder } from "test/support/samples";

const NOVICE = sampleEmployee();
const EXPERT = sampleEmployee({ skills: { pattern: true, sticker: true } });
const PATTERNED: StepId[] = ["shape", "paint", "smooth", "pattern", "clean"];

class Floor {
	public shop = EMPTY_SHOP;
	public capacity = Capacity.basic;

	public constructor(public employees: Employee[] = []) {}

	public apply(event: ShopEvent) {
		this.shop = reduce(this.shop, { after: 1, event });
		for (;;) {
			const move = nextMove(this.shop, this.employees, this.capacity, () => true);
			if (!move) return;
			this.shop = reduce(this.shop, {
				after: 0,
				event: { kind: "moved", id: move.order.id, state: move.to, spot: move.spot },
			});
		}
	}

	public arrive(count = 1, steps: readonly StepId[] = BASE_STEPS) {
		for (const _ of $range(1, count)) {
			const id = this.shop.orders.size() + 1;
			this.apply({ kind: "arrived", id, order: sampleOrder({ steps }) });
			this.apply({ kind: "moved", id, state: "AT_CASHIER" });
		}
		return this;
	}

	public pump() {
		this.apply({ kind: "staffed", names: [] });
	}

	public places() {
		return this.shop.orders.map(({ place }) => `${place.area} ${place.spot}`);
	}
}

export = () => {
	it("fills the table, then the backlog, when there is no staff", () => {
		assertSame(new Floor().arrive(4).places(), ["table 0", "table 1", "seat 0", "seat 1"]);
	});

	it("gives an order to the least skilled employee who can do it", () => {
		assertSame(new Floor([EXPERT, NOVICE]).arrive().places(), ["staff 1"]);
		assertSame(new Floor([NOVICE, EXPERT]).arrive(1, PATTERNED).places(), ["staff 1"]);
	});

	it("passes over a busy employee", () => {
		assertSame(new Floor([NOVICE]).arrive(2).places(), ["staff 0", "table 0"]);
	});

	it("passes over an employee who lacks a skill, who then says which", () => {
		const floor = new Floor([NOVICE]).arrive(3, PATTERNED);
		assertSame(floor.places(), ["table 0", "table 1", "seat 0"]);
		expect(missingLesson(NOVICE, floor.shop)).to.equal("pattern");
		expect(missingLesson(EXPERT, floor.shop)).never.to.be.ok();
	});

	it("gives a freed employee the first backlog order that she can do, never one from the table", () => {
		const floor = new Floor([NOVICE]).arrive(3).arrive(1, PATTERNED).arrive();
		floor.apply({ kind: "moved", id: 1, state: "PICKUP" });
		assertSame(floor.places(), ["staff 0", "table 0", "table 1", "seat 0", "staff 0"]);
	});

	it("moves the oldest backlog order to a freed table slot", () => {
		const floor = new Floor().arrive(4);
		floor.apply({ kind: "moved", id: 2, state: "TAKEN_BY_PLAYER" });
		assertSame(floor.places(), ["table 0", "bench 0", "table 1", "seat 1"]);
	});

	it("puts a new skill and a bigger table to use at once", () => {
		const floor = new Floor([NOVICE]).arrive(4, PATTERNED);
		floor.employees = [EXPERT];
		floor.capacity = Capacity.expanded;
		floor.pump();
		assertSame(floor.places(), ["table 0", "table 1", "staff 0", "table 2"]);
	});

	it("lets customers in until one more than the seats are unserved", () => {
		expect(hasRoomForCustomer(new Floor().arrive(4).shop, Capacity.basic)).to.equal(false);
		expect(hasRoomForCustomer(new Floor([NOVICE]).arrive(4).shop, Capacity.basic)).to.equal(true);
	});

	it("throws at a move that the state machine does not have", () => {
		expect(() => new Floor().arrive().apply({ kind: "moved", id: 1, state: "PICKUP" })).to.throw();
	});
};
