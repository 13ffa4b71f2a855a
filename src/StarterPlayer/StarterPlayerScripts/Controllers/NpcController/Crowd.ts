import { Figures } from "shared/Config/Figures";
import { plotOrigin, Spots } from "shared/Config/Layout";
import { type ShopState, TICKS_PER_SECOND } from "shared/PlotState";
import { plotName } from "shared/Plots";
import { workOf } from "shared/Rules/staff";
import { Actor, type Stage } from "./Actor";
import { Customer } from "./Customer";
import type { Moves } from "./Figure";
import { Motions } from "./motions";
import { Worker } from "./Worker";

/** Everyone in one open shop. */
export class Crowd {
	isNear = false;
	private readonly stage: Stage;
	private readonly cashier: Actor;
	private readonly customers = new Map<number, Customer>();
	private readonly workers: Worker[] = [];
	private awake: Actor[] = [];
	private lastRungUp = 0;

	constructor(plotId: number, parent: Instance) {
		const folder = new Instance("Folder");
		folder.Name = plotName(plotId);
		folder.Parent = parent;
		this.stage = { origin: plotOrigin(plotId), folder };
		this.cashier = new Actor(["Cashier"], this.stage, Spots.cashier);
	}

	/** `pleaOf` is what an idle employee has to say, if anything. */
	show(shop: ShopState, pleaOf: (employee: number) => string | undefined, now: number): void {
		this.showCustomers(shop, now);
		while (this.workers.size() > shop.staff.size()) this.workers.pop()!.release();
		shop.staff.forEach((name, index) => {
			const order = workOf(shop, index);
			this.workers[index] ??= new Worker(index, order !== undefined, this.stage);
			this.workers[index].show({ name, order, plea: order ? undefined : pleaOf(index) }, now);
		});

		const paying = shop.orders.find(({ state, since }) => state === "AT_CASHIER" && since > this.lastRungUp);
		if (paying) {
			this.lastRungUp = paying.since;
			this.cashier.act(Motions.till, paying.since / TICKS_PER_SECOND);
		}
		const roles = [...shop.orders.map(({ id }) => this.customers.get(id)!), ...this.workers];
		this.awake = [...roles.map(({ actor }) => actor), this.cashier].filter(({ isAwake }) => isAwake);
	}

	/** Poses those who are moving. Past the limit for one frame they take turns. */
	step(now: number, moves: Moves): void {
		const { awake } = this;
		let budget: number = Figures.maxAnimatedPerPlot;
		for (const _ of $range(1, awake.size())) {
			const [actor] = awake;
			budget -= actor.figures.size();
			if (budget < 0 || (!this.isNear && now - actor.posedAt < Figures.farPoseSec)) return;
			actor.step(now, moves);
			awake.shift();
			if (actor.isAwake) awake.push(actor);
		}
	}

	showProgress(now: number): void {
		for (const worker of this.workers) worker.showProgress(now);
	}

	release(): void {
		for (const [, customer] of this.customers) customer.release();
		for (const worker of this.workers) worker.release();
		this.cashier.release();
		this.stage.folder.Destroy();
	}

	private showCustomers({ orders }: ShopState, now: number): void {
		for (const [id, customer] of this.customers) {
			const order = orders.find((each) => each.id === id);
			if (order && customer.canShow(order)) continue;
			customer.release();
			this.customers.delete(id);
		}
		for (const order of orders) {
			const customer = this.customers.get(order.id) ?? new Customer(order, this.stage);
			this.customers.set(order.id, customer);
			customer.show(order, now);
		}
	}
}
