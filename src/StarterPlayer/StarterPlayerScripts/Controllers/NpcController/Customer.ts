import { playCue } from "client/Controllers/AudioController";
import { Voice } from "client/Controllers/overheads";
import { tr } from "client/State/language";
import { build } from "shared/CaseBuilder";
import type { CueId } from "shared/Config/Assets";
import type { CustomerId } from "shared/Config/Customers";
import { CaseDisplay } from "shared/Config/Devices";
import { castOf, Figures } from "shared/Config/Figures";
import { companionFrame, companionRoute, route, stopFrame } from "shared/Config/Layout";
import type { Text } from "shared/Locale";
import { figureText, orderLine, reactionLine } from "shared/Locale/customers";
import { type Order, type OrderState, TICKS_PER_SECOND } from "shared/PlotState";
import { Actor, type Stage } from "./Actor";
import { requestBubble, speechBubble } from "./bubbles";
import { type Motion, Motions } from "./motions";
import { orderTicket } from "./props";

/** How each type walks, and shows their joy. */
const MANNERS: Readonly<Record<CustomerId, { readonly gait: Motion; readonly joy: Motion }>> = {
	normal: { gait: Motions.stroll, joy: Motions.cheer },
	fancy: { gait: Motions.strut, joy: Motions.twirl },
	thief: { gait: Motions.tiptoe, joy: Motions.cheer },
	oldClub: { gait: Motions.shuffle, joy: Motions.dance },
	richKid: { gait: Motions.swagger, joy: Motions.nod },
};

const GESTURES: Readonly<Partial<Record<OrderState, Motion>>> = {
	AT_CASHIER: Motions.wave,
	OFFER: Motions.ponder,
	THIEF_GRAB: Motions.snicker,
	THIEF_CAUGHT: Motions.surrender,
};

const REMARKS: Readonly<Partial<Record<OrderState, Text>>> = {
	OFFER: figureText.offer,
	THIEF_GRAB: figureText.grab,
	THIEF_RUN: figureText.escape,
};

const CUES: Readonly<Partial<Record<OrderState, CueId>>> = {
	AT_CASHIER: "doorbell",
	ON_WAITING_TABLE: "hello",
	PICKUP: "cheer",
};

const WAYS = [
	{ frame: stopFrame, route, seated: Motions.sit },
	{ frame: companionFrame, route: companionRoute, seated: Motions.stand },
] as const;

/** News younger than this is acted out from now, so that lag makes nobody jump ahead. */
const FRESH_SEC = 1;

/** Acts out one order. */
export class Customer {
	/** The customer, then their companion if they have one. */
	readonly actors: readonly Actor[];
	private shown?: Order;
	private wasNear = false;
	private props: Instance[] = [];

	constructor(
		order: Order,
		private readonly stage: Stage,
	) {
		this.actors = castOf(order.customerType, order.look).map(
			(template, index) => new Actor(template, stage, WAYS[index].frame(order.cameFrom)),
		);
	}

	/** False if the order went somewhere unseen, while the plot was out of range. */
	canShow({ customerType, movedAt, cameFrom }: Order): boolean {
		const { shown } = this;
		if (shown?.customerType !== customerType) return false;
		return shown.movedAt === movedAt || (shown.place.area === cameFrom.area && shown.place.spot === cameFrom.spot);
	}

	isShowing(order: Order): boolean {
		return order === this.shown && this.wasNear === this.stage.isNear;
	}

	show(order: Order, now: number): void {
		if (order !== this.shown) this.perform(order, now);
		const { isNear } = this.stage;
		for (const actor of this.actors) actor.isAwake = true;
		this.handOver(order, isNear);
		for (const prop of this.props) prop.Destroy();
		this.props = isNear ? this.propsFor(order) : [];
		this.shown = order;
		this.wasNear = isNear;
	}

	release(): void {
		for (const prop of this.props) prop.Destroy();
		for (const actor of this.actors) actor.release();
	}

	private perform(order: Order, now: number): void {
		const timeOf = (tick: number): number =>
			now - tick / TICKS_PER_SECOND < FRESH_SEC ? now : tick / TICKS_PER_SECOND;
		const { actors, stage } = this;
		const { state, customerType, place } = order;
		const began = timeOf(order.since);
		const motion = state === "PICKUP" ? MANNERS[customerType].joy : (GESTURES[state] ?? Motions.stand);
		actors.forEach((actor, index) => {
			const way = WAYS[index];
			this.move(actor, order, way.route(order.cameFrom, place), timeOf);
			const facing = state === "THIEF_CAUGHT" ? undefined : way.frame(place);
			actor.act(state === "BACKLOG" ? way.seated : motion, began, facing);
		});
		const cue = CUES[state];
		if (cue !== undefined && began === now && stage.isNear) playCue(cue, stage.origin.mul(actors[0].walk.position));
	}

	private move(actor: Actor, order: Order, path: Vector3[], timeOf: (tick: number) => number): void {
		const { shown } = this;
		const { state, place } = order;
		const isFleeing = state === "THIEF_RUN" || (state === "LEAVE" && shown?.state === "THIEF_RUN");
		const speed = isFleeing || state === "THIEF_CAUGHT" ? Figures.runSpeed : Figures.walkSpeed;
		actor.gait = isFleeing ? Motions.run : MANNERS[order.customerType].gait;
		if (shown?.place.area !== place.area) actor.walk.follow(path, speed, timeOf(order.movedAt));
		actor.walk.setSpeed(state === "THIEF_CAUGHT" ? 0 : speed, timeOf(order.since));
	}

	/** The Old Club's cases are twins, so each of them holds the one that the shop knows of. */
	private handOver({ finished, state, pairIndex = 1 }: Order, isNear: boolean): void {
		if (!finished || state === "OFFER") return;
		this.actors.forEach(({ figure }, index) => {
			if (index >= pairIndex || (!figure.isEmptyHanded() && isNear === this.wasNear)) return;
			figure.hold(build(finished.recipe, isNear ? "medium" : "low", CaseDisplay.heldSize));
		});
	}

	private propsFor(order: Order): Instance[] {
		const { state, customerType, finished } = order;
		const [{ figure }] = this.actors;
		if (state === "BACKLOG") return [requestBubble(figure, order, true)];
		if (state === "ON_WAITING_TABLE") return [requestBubble(figure, order, false), orderTicket(order, this.stage)];
		if (finished && (state === "PICKUP" || state === "THIEF_CAUGHT")) {
			return [
				speechBubble(figure, tr(reactionLine(customerType, finished.stars)), Voice.handOver, finished.stars),
			];
		}
		if (state === "AT_CASHIER") return [speechBubble(figure, tr(orderLine(order)), Voice.greeting)];
		const remark = REMARKS[state];
		return remark ? [speechBubble(figure, tr(remark), state === "OFFER" ? Voice.handOver : Voice.alarm)] : [];
	}
}
