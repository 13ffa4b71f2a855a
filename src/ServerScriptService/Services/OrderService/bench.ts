import { Workspace } from "@rbxts/services";
import { isNear } from "server/Core/Reach";
import type { Session } from "server/Core/Sessions";
import { moveOrder } from "server/Core/Shops";
import type { DeviceId } from "shared/Config/Devices";
import { Spots } from "shared/Config/Layout";
import { Shop } from "shared/Config/Shop";
import type { StepId } from "shared/Config/Steps";
import { targetSec } from "shared/Formulas";
import type { OrderState } from "shared/PlotState";
import { activeSecAt, blankCase } from "shared/Rules/craft";
import type { Bench, BenchJob, BenchState, OrderSpec } from "shared/Types";

export const FREESTYLE_ID = 0;

/** What is on the player's bench, provided that it is this order, if one is named. */
export function benchOf({ data, live }: Session, orderId?: number): Bench | undefined {
	const [job, status] = [data.bench, live.benchStatus];
	return job && status && (orderId === undefined || orderId === status.orderId) ? { job, status } : undefined;
}

export function isAtBench(session: Session): boolean {
	return isNear(session, Spots.benchPlayer.Position, Shop.benchReach);
}

export function newJob(device: DeviceId, steps: readonly StepId[], level: number, order?: OrderSpec): BenchJob {
	return {
		order,
		steps,
		doneSteps: 0,
		recipe: blankCase(device),
		targetSec: targetSec(device, steps, level),
		activeSec: 0,
		stepStartSec: 0,
	};
}

/** The job, with the time that has run since its status last changed added in. */
export function jobNow({ job, status }: Bench): BenchJob {
	return { ...job, activeSec: activeSecAt(job, status, Workspace.GetServerTimeNow()) };
}

/** `job.activeSec` must be up to date, since the clock restarts from it. */
export function setBench(session: Session, job: BenchJob, orderId: number, state: BenchState): void {
	const isNewState = session.live.benchStatus?.state !== state;
	session.set("bench", job);
	session.setLive("benchStatus", { orderId, state, since: Workspace.GetServerTimeNow() });
	if (isNewState && orderId !== FREESTYLE_ID) moveOrder(session, orderId, state);
}

export function setBenchState(session: Session, bench: Bench, state: BenchState): void {
	setBench(session, jobNow(bench), bench.status.orderId, state);
}

/** Frees the bench, and sends the customer on. */
export function clearBench(session: Session, orderId: number, customerState: OrderState): void {
	session.set("bench", undefined);
	session.setLive("benchStatus", undefined);
	if (orderId !== FREESTYLE_ID) moveOrder(session, orderId, customerState);
}
