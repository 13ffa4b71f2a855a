import { Events } from "server/Core/Events";
import { handle } from "server/Core/Net";
import { allSessions, type Service, type Session } from "server/Core/Sessions";
import { emit, requestPump } from "server/Core/Shops";
import { sellForGems, spend } from "server/Core/Wallet";
import { EMPLOYEE_NAMES } from "shared/Config/Employees";
import { Shop } from "shared/Config/Shop";
import { Tycoon } from "shared/Config/Tycoon";
import { upgraded, type UpgradeKind, upgradePrice } from "shared/Rules/staff";
import { every } from "shared/Ticks";
import type { Employee, Refusal } from "shared/Types";
import { advanceWork, rush } from "./work";

export { assign } from "./work";

function showStaff(session: Session): void {
	emit(session, { kind: "staffed", names: session.data.employees.map(({ name }) => name) });
}

function replace(session: Session, index: number, employee: Employee): void {
	session.set(
		"employees",
		session.data.employees.map((current, at) => (at === index ? employee : current)),
	);
}

/** Gives each staff bench that has been built its employee. */
function hire(session: Session): void {
	const benches = Tycoon.all.filter(({ id, hires }) => hires === true && session.data.tycoon[id] === true).size();
	const employees = [...session.data.employees];
	while (employees.size() < benches) {
		const name = EMPLOYEE_NAMES.find((free) => !employees.some((employee) => employee.name === free))!;
		employees.push({ name, skills: {}, speed: 1, quality: 1 });
	}
	if (employees.isEmpty()) return;
	session.set("employees", employees);
	showStaff(session);
}

function upgrade(session: Session, index: number, kind: UpgradeKind): Refusal | undefined {
	const employee: Employee | undefined = session.data.employees[index];
	if (!employee) return "noSuchEmployee";
	const price = upgradePrice(session.data, employee, kind);
	const refusal = typeIs(price, "string") ? price : spend(session, "cash", price, `employee.${kind}`);
	if (refusal !== undefined) return refusal;
	replace(session, index, upgraded(employee, kind));
	requestPump(session);
	return undefined;
}

function rename(session: Session, index: number, name: string): Refusal | undefined {
	const employee: Employee | undefined = session.data.employees[index];
	if (!employee) return "noSuchEmployee";
	replace(session, index, { ...employee, name });
	showStaff(session);
	return undefined;
}

export const EmployeeService: Service = {
	start: () => {
		handle("EmployeeUpgrade", upgrade);
		handle("RenameEmployee", rename);
		sellForGems("rush", rush);
		Events.built.Connect((session, item) => {
			if (Tycoon.byId[item].hires) hire(session);
		});
		every("Staff", Shop.tickSec, () => allSessions().forEach(advanceWork));
	},
	onJoin: hire,
};
