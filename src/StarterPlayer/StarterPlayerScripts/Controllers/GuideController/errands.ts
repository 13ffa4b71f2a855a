import { tr } from "client/State/language";
import type { Errand, Guidance } from "client/State/pointer";
import { tycoonIcons } from "client/UI/icons";
import { HologramSpots, Spots } from "shared/Config/Layout";
import { Tycoon, type TycoonId } from "shared/Config/Tycoon";
import { guideText } from "shared/Locale/guide";
import { tycoonNames } from "shared/Locale/names";
import type { PlayerState } from "shared/Types";

/** The floor in front of something. */
export function before(thing: CFrame, studs: number): Vector3 {
	const { X, Z } = thing.mul(new Vector3(0, 0, -studs));
	return new Vector3(X, 0, Z);
}

export const TO_BENCH: Errand = { spot: Spots.benchPlayer.Position, prompt: "Bench" };

export function buildGuidance(id: TycoonId): Guidance {
	return {
		id: `build.${id}`,
		icon: tycoonIcons[id],
		text: Tycoon.byId[id].hires ? guideText.hire : guideText.build,
		values: { name: tr(tycoonNames[id]) },
		errand: { spot: HologramSpots[id], prompt: "Build" },
	};
}

/** Leads through the Album to the newest case, and to one of its buttons. */
export function withNewestCase({ album }: PlayerState, button: string): Guidance["phone"] {
	return { app: "album", button: (detail) => (detail === undefined ? `Case.${album[album.size() - 1].id}` : button) };
}
