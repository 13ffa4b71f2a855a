import type { Lod } from "shared/CaseBuilder";
import { CaseDisplay } from "shared/Config/Devices";

/** The detail for a case this far away. The margin stops one at the limit from being rebuilt at every step. */
export function lodAt(distance: number, current: Lod | undefined): Lod {
	const range = CaseDisplay.faceRange + (current === "medium" ? CaseDisplay.lodMargin : 0);
	return distance <= range ? "medium" : "low";
}
