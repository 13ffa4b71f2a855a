import { tr } from "client/State/language";
import type { Errand, Guidance } from "client/State/pointer";
import { nameOf } from "client/UI/customers";
import { whole } from "client/UI/format";
import { tycoonIcons } from "client/UI/icons";
import { Icons } from "client/UI/theme";
import { Spots } from "shared/Config/Layout";
import { Guide } from "shared/Config/Tips";
import { Tycoon } from "shared/Config/Tycoon";
import { guideText } from "shared/Locale/guide";
import { tycoonNames } from "shared/Locale/names";
import type { Order } from "shared/PlotState";
import type { PlayerState } from "shared/Types";
import { before, buildGuidance, TO_BENCH, withNewestCase } from "./errands";

const STANDING_ROOM = 2.4;

function toTable(order: Order | undefined): Errand {
	return { spot: before(Spots.tableSlots[order?.place.spot ?? 0], STANDING_ROOM), prompt: "Order" };
}

/** The next case to make, under the words for what it is working towards. */
function work(
	player: PlayerState,
	order: Order | undefined,
	aim: Pick<Guidance, "icon" | "text" | "values">,
): Guidance {
	if (player.bench) return { id: "bench", icon: "🔨", text: guideText.goToBench, errand: TO_BENCH };
	const errand = toTable(order);
	if (player.stats.casesCrafted > 0 || player.level > 1) return { ...aim, id: "order", errand };
	if (!order) return { id: "order", icon: "🔔", text: guideText.goIn, errand };
	return { id: "order", icon: "📋", text: guideText.takeOrder, values: { name: nameOf(order) }, errand };
}

/** The way from the first order to the first case on the rack. It reads only the save, so a rejoin picks it up. */
export function firstStep(player: PlayerState, order: Order | undefined): Guidance | undefined {
	const toLevel = (level: number): Guidance =>
		work(player, order, { icon: Icons.xp, text: guideText.reachLevel, values: { level } });
	for (const id of Guide.firstBuilds) {
		if (player.tycoon[id]) continue;
		const { unlockLevel, cash } = Tycoon.byId[id];
		if (player.level < unlockLevel) return toLevel(unlockLevel);
		if (player.cash >= cash && !player.bench) return buildGuidance(id);
		const values = { cash: whole(cash - player.cash), name: tr(tycoonNames[id]) };
		return work(player, order, { icon: tycoonIcons[id], text: guideText.saveUp, values });
	}
	if (player.level < Guide.lastLevel) return toLevel(Guide.lastLevel);
	if (player.seenTips.rack || player.album.isEmpty() || player.display.some((id) => id !== 0)) return undefined;
	const errand = { spot: before(Spots.rack, STANDING_ROOM), prompt: "Rack" };
	return { id: "rack", icon: Icons.jar, text: guideText.rack, errand, phone: withNewestCase(player, "Display") };
}
