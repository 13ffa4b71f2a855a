import { QualityTiers, SpeedTiers } from "shared/Config/Employees";
import { type StepId, Steps } from "shared/Config/Steps";
import type { Order, ShopState } from "shared/PlotState/model";
import type { Employee, OrderSpec, PlayerData, Refusal } from "shared/Types";
import { ownsStep } from "./materials";

/** A stat to raise, or a step to teach. */
export type UpgradeKind = "speed" | "quality" | StepId;

export function knows(employee: Employee, step: StepId): boolean {
	return Steps.byId[step].extra === undefined || employee.skills[step] === true;
}

export function canDo(employee: Employee, order: OrderSpec): boolean {
	return order.steps.every((step) => knows(employee, step));
}

export function countSkills(employee: Employee): number {
	return Steps.ids.filter((step) => knows(employee, step)).size();
}

/** The order that keeps an employee busy, if any. */
export function workOf(shop: ShopState, employee: number): Order | undefined {
	return shop.orders.find(
		({ state, place }) =>
			(state === "ASSIGNED_EMPLOYEE" || state === "EMPLOYEE_WORKING") && place.spot === employee,
	);
}

/** The cheapest lesson that keeps the employee from an order in the backlog. */
export function missingLesson(employee: Employee, shop: ShopState): StepId | undefined {
	const backlog = shop.orders.filter((order) => order.state === "BACKLOG");
	return Steps.all
		.filter(({ id }) => !knows(employee, id) && backlog.some((order) => order.steps.includes(id)))
		.sort((a, b) => a.extra!.lessonCash < b.extra!.lessonCash)[0]?.id;
}

/** The upgrade's price, or why it is not on offer. */
export function upgradePrice(
	owner: Pick<PlayerData, "tycoon">,
	employee: Employee,
	kind: UpgradeKind,
): number | Refusal {
	if (kind === "speed") return SpeedTiers[employee.speed]?.cash ?? "maxedOut";
	if (kind === "quality") return QualityTiers[employee.quality]?.cash ?? "maxedOut";
	if (knows(employee, kind)) return "alreadyOwned";
	return ownsStep(owner, kind) ? Steps.byId[kind].extra!.lessonCash : "needsShelf";
}

export function upgraded(employee: Employee, kind: UpgradeKind): Employee {
	if (kind === "speed" || kind === "quality") return { ...employee, [kind]: employee[kind] + 1 };
	return { ...employee, skills: { ...employee.skills, [kind]: true } };
}
