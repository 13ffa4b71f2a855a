import { tr } from "client/State/language";
import { toast } from "client/State/toasts";
import { buyPattern } from "client/UI/actions/store";
import { Icons } from "client/UI/theme";
import { benchText } from "shared/Locale/bench";
import { playCue } from "../AudioController";
import type { Material } from "../Steps";
import { lockOf, nameOf } from "../Steps/materials";

/** Says how a locked material is had, or offers it if gems will do. */
export function explainLock(material: Material, level: number): void {
	const { unlockLevel, premiumGems, reward } = lockOf(material);
	const name = tr(nameOf(material));
	if (material.kind === "pattern" && premiumGems !== undefined && level >= unlockLevel) {
		return buyPattern(material.id);
	}
	const line =
		reward === undefined
			? benchText.unlocksAt
			: reward === "login"
				? benchText.earnedByLogin
				: benchText.earnedByCode;
	playCue("denied");
	toast(tr(line, { name, level: unlockLevel }), Icons.lock);
}
