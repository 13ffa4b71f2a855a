import { Figures } from "shared/Config/Figures";
import { plotOrigin, Spots } from "shared/Config/Layout";
import { plotName } from "shared/Plots";
import { EMPTY_SHOP, type ShopState, TICKS_PER_SECOND } from "shared/PlotState";
import { workOf } from "shared/Rules/staff";
import { Actor, type Stage } from "./Actor";
import { Customer } from "./Customer";
import type { Moves } from "./Figure";
import { Motions } from "./motions";
import { BADGE, Worker } from "./Worker";

/** Everyone in one open shop. */
export class Crowd {
	private readonly stage: Stage;
	private readonly cashier: Actor;
	private readonly customers = new Map<number, Customer>();
	private readonly workers: Worker[] = [];
	private shop = EMPTY_SHOP;
	private pleas: ReadonlyMap<number, string> = new Map();
	private isBehind = true;
	private awake: Actor[] = [];
	private lastRungUp = 0;
	/** The least time between two poses of one person. */
	private poseSec = 0;

	constructor(plotId: number, parent: Instance) {
		const folder = new Instance("Folder");
		folder.Name = plotName(plotId);
		folder.Parent = parent;
		this.stage = { origin: plotOrigin(plotId), folder, isNear: false };
		this.cashier = new Actor("Cashier", this.stage, Spots.cashier);
	}

	/** `pleas` is what each idle employee has to say. */
	show(shop: ShopState, pleas: ReadonlyMap<number, string>): void {
		this.shop = shop;
		this.pleas = pleas;
		this.isBehind = true;
	}

	watchFrom(distance: number, isInView: boolean, now: number): void {
		const isNear = distance < Figures.nearRange;
		this.poseSec = isNear ? 0 : isInView ? Figures.farPoseSec : Figures.unseenPoseSec;
		this.isBehind ||= isNear !== this.stage.isNear;
		this.stage.isNear = isNear;
		if (isNear) for (const worker of this.workers) worker.showProgress(now);
	}

	/** Poses those who are moving. Past the limit for one frame they take turns. */
	step(now: number, moves: Moves): void {
		if (this.isBehind) this.catchUp(now);
		const { awake } = this;
		for (const _ of $range(1, math.min(awake.size(), Figures.maxAnimatedPerPlot))) {
			const [actor] = awake;
			if (now - actor.posedAt < this.poseSec) return;
			actor.step(now, moves);
			awake.shift();
			if (actor.isAwake) awake.push(actor);
		}
	}

	release(): void {
		for (const [, customer] of this.customers) customer.release();
		for (const worker of this.workers) worker.release();
		this.cashier.release();
		this.stage.folder.Destroy();
	}

	/** Brings one person a frame up to date, so that no frame pays for a whole shop coming into view. */
	private catchUp(now: number): void {
		const { orders, staff } = this.shop;
		for (const [id, customer] of this.customers) {
			if (orders.some((order) => order.id === id)) continue;
			customer.release();
			this.customers.delete(id);
		}
		while (this.workers.size() > staff.size()) this.workers.pop()!.release();
		this.isBehind = this.updateCustomer(now) || this.updateWorker(now);

		const paying = orders.find(({ state, since }) => state === "AT_CASHIER" && since > this.lastRungUp);
		if (paying) {
			this.lastRungUp = paying.since;
			this.cashier.act(Motions.till, paying.since / TICKS_PER_SECOND);
		}
		const actors = [this.cashier, ...this.workers.map(({ actor }) => actor)];
		for (const { id } of orders) for (const actor of this.customers.get(id)?.actors ?? []) actors.push(actor);
		this.awake = actors.filter(({ isAwake }) => isAwake);
		this.awake.sort((a, b) => a.posedAt < b.posedAt);
	}

	private updateCustomer(now: number): boolean {
		const order = this.shop.orders.find((each) => !this.customers.get(each.id)?.isShowing(each));
		if (!order) return false;
		let customer = this.customers.get(order.id);
		if (!customer?.canShow(order)) {
			customer?.release();
			customer = new Customer(order, this.stage);
			this.customers.set(order.id, customer);
		}
		customer.show(order, now);
		return true;
	}

	private updateWorker(now: number): boolean {
		let hasAsked = false;
		return this.shop.staff.some((name, index) => {
			const order = workOf(this.shop, index);
			let plea = order ? undefined : this.pleas.get(index);
			if (plea !== undefined && hasAsked) plea = BADGE;
			hasAsked ||= plea !== undefined;
			this.workers[index] ??= new Worker(index, order !== undefined, this.stage);
			return this.workers[index].show({ name, order, plea, isNear: this.stage.isNear }, now);
		});
	}
}
