import { Voice } from "client/Controllers/overheads";
import { Figures } from "shared/Config/Figures";
import { Spots, type StaffSpots } from "shared/Config/Layout";
import { type Order, TICKS_PER_SECOND } from "shared/PlotState";
import { Actor, type Stage } from "./Actor";
import { nameTag, speechBubble } from "./bubbles";
import { Motions } from "./motions";
import { workpiece } from "./props";

/** The bar moves in this many steps, since each one redraws its whole billboard. */
const BAR_STEPS = 40;

/** The plea of an employee who leaves the asking to another. It goes on their name tag. */
export const BADGE = "🎓";

export interface Shift {
	readonly name: string;
	readonly order?: Order;
	/** What to say while idle. */
	readonly plea?: string;
	readonly isNear: boolean;
}

/** Acts out one employee. */
export class Worker {
	readonly actor: Actor;
	private readonly spots: StaffSpots;
	private shift?: Shift;
	private props: Instance[] = [];
	private bar?: Frame;
	private barStep = 0;

	constructor(
		index: number,
		isBusy: boolean,
		private readonly stage: Stage,
	) {
		this.spots = Spots.staff[index];
		this.actor = new Actor(`Staff${index}`, stage, isBusy ? this.spots.work : this.spots.idle);
	}

	/** Returns whether anything changed. */
	show(shift: Shift, now: number): boolean {
		const { name, order, plea, isNear } = shift;
		const last = this.shift;
		if (last?.name === name && last.order === order && last.plea === plea && last.isNear === isNear) return false;
		this.shift = shift;

		const spot = order ? this.spots.work : this.spots.idle;
		const rest = plea !== undefined ? Motions.wave : Motions.stand;
		this.actor.walk.follow([spot.Position], Figures.staffSpeed, now);
		this.actor.act(order ? Motions.work : rest, now, spot);

		this.clear();
		if (isNear) this.addProps(shift);
		return true;
	}

	showProgress(now: number): void {
		const order = this.shift?.order;
		if (!this.bar || order?.state !== "EMPLOYEE_WORKING") return;
		const share = math.clamp((now - order.since / TICKS_PER_SECOND) / order.workSec!, 0, 1);
		const step = math.ceil(share * BAR_STEPS);
		if (step !== this.barStep) this.bar.Size = UDim2.fromScale(step / BAR_STEPS, 1);
		this.barStep = step;
	}

	release(): void {
		this.clear();
		this.actor.release();
	}

	private addProps({ name, order, plea }: Shift): void {
		const { figure } = this.actor;
		if (plea !== undefined && plea !== BADGE) {
			this.props.push(speechBubble(figure, plea, Voice.plea));
			return;
		}
		const { gui, bar } = nameTag(figure, plea === BADGE ? `${BADGE} ${name}` : name, order !== undefined);
		this.bar = bar;
		this.props.push(gui);
		if (order) this.props.push(workpiece(order, this.stage));
	}

	private clear(): void {
		for (const prop of this.props) prop.Destroy();
		this.props = [];
		this.bar = undefined;
		this.barStep = 0;
	}
}
