import { request } from "client/State/net";

/** Case 0 empties the slot. */
export function displayCase(slot: number, caseId: number): void {
	request("SetDisplay", slot, caseId);
}

/** Case 0 empties the hand. */
export function holdCase(caseId: number): void {
	request("EquipCase", caseId);
}

export function starCase(caseId: number, isStarred: boolean): void {
	request("StarCase", caseId, isStarred);
}

export function collectJar(): void {
	request("CollectTipJar");
}
