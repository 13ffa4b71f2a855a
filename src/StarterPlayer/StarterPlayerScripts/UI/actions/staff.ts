import { atom, type Atom } from "@rbxts/charm";
import { confirmGems } from "client/State/confirm";
import { tr } from "client/State/language";
import { request } from "client/State/net";
import { playerState } from "client/State/player";
import { RUSH_GEMS_PER_ORDER } from "shared/Config/Economy";
import { staffText } from "shared/Locale/phone";
import type { UpgradeKind } from "shared/Rules/staff";
import { openPhone } from "./phone";

/** Whose tab the Staff app is on. */
export const shownEmployee: Atom<number> = atom(0);

export function openStaff(employee: number): void {
	shownEmployee(employee);
	openPhone("staff");
}

/** Raises a stat, or teaches a step. */
export function upgradeEmployee(employee: number, kind: UpgradeKind): void {
	request("EmployeeUpgrade", employee, kind);
}

export function renameEmployee(employee: number, name: string): void {
	request("RenameEmployee", employee, name);
	openStaff(employee);
}

/** Asks first. */
export function rushEmployee(employee: number): void {
	const text = tr(staffText.askRush, { name: playerState().employees[employee].name });
	confirmGems(text, RUSH_GEMS_PER_ORDER, () => request("UseGems", "rush", employee));
}
