import { atom, computed, listen } from "@rbxts/charm";
import { Workspace } from "@rbxts/services";
import { Trove } from "@rbxts/trove";
import { decorPreview } from "client/State/decorPreview";
import { isOwnShopExpanded, streamedFixtures } from "client/State/ownShop";
import { ownPlotId } from "client/State/shops";
import { DecorVariants } from "shared/Config/Decor";
import { isInSightline, plotOrigin } from "shared/Config/Layout";
import { Tycoon } from "shared/Config/Tycoon";
import { APPEARED_AT, shopFolder } from "shared/Plots";
import { OVERHEAD, SIGN_BOARD, STRUCTURE } from "shared/ShopPlan";
import { deliver, rollDownShutters } from "./arrivals";
import { indoorsAt } from "./indoors";
import { partsOf } from "./parts";
import { letterSign } from "./sign";

/** A model that streams in later than this after it appeared is simply there. */
const NEWS_SEC = 2;

type Showing = "all" | "belowRoof" | "nothing";

/** A preview takes the place of its slot's model, and clears away the props in front of it. */
function makesWayForPreview(model: Model, plotId: number): boolean {
	const preview = decorPreview();
	if (preview === undefined || plotId !== ownPlotId()) return false;
	const [[kind], { slot }] = [model.Name.split("."), DecorVariants.byId[preview]];
	if (kind === slot) return true;
	if (STRUCTURE.includes(kind) || STRUCTURE.includes(slot)) return false;
	const [toPlot, expanded] = [plotOrigin(plotId).Inverse(), isOwnShopExpanded()];
	return partsOf(model).some((part) => isInSightline(slot, expanded, toPlot.mul(part.Position)));
}

function show(model: Model, showing: Showing): void {
	for (const part of partsOf(model)) {
		const isOverhead = part.Name === OVERHEAD || part.Name === SIGN_BOARD;
		part.LocalTransparencyModifier = showing === "nothing" || (showing === "belowRoof" && isOverhead) ? 1 : 0;
	}
}

/** Does this client's share for one model of a shop, until the trove is cleaned. */
function tend(model: Model, plotId: number, trove: Trove): void {
	const isBoxed = atom(false);
	const showing = computed((): Showing => {
		if (isBoxed() || makesWayForPreview(model, plotId)) return "nothing";
		// A preview's camera is never above the roof, and may be looking at the sign.
		return indoorsAt() === plotId && decorPreview() === undefined ? "belowRoof" : "all";
	});
	// Remembered, since reading `showing` after its last listener has gone would keep it, and the model, for good.
	let shown: Showing = "all";
	const change = (now: Showing): void => {
		if (now !== shown) show(model, now);
		shown = now;
	};
	trove.add(listen(showing, change));
	// The same model may stream back in.
	trove.add(() => change("all"));

	const stopLettering = letterSign(model, plotId, () => showing() === "all");
	if (stopLettering) trove.add(stopLettering);

	const appearedAt = tonumber(model.GetAttribute(APPEARED_AT));
	if (appearedAt === undefined || Workspace.GetServerTimeNow() - appearedAt > NEWS_SEC) return;
	if (Tycoon.has(model.Name)) {
		isBoxed(true);
		task.spawn(deliver, plotId, model.Name, () => isBoxed(false));
	} else {
		task.spawn(rollDownShutters, model);
	}
}

/** Follows a plot's models as they are built, replaced, and streamed in and out. */
export function watchFixtures(plotId: number): void {
	const folder = shopFolder(plotId);
	const troves = new Map<Instance, Trove>();

	function sync(model: Instance): void {
		const isHere = model.Parent === folder;
		if (!model.IsA("Model") || isHere === troves.has(model)) return;
		const fixtures = new Map([...streamedFixtures()]);
		if (isHere) {
			const trove = new Trove();
			troves.set(model, trove);
			fixtures.set(model, plotId);
			tend(model, plotId, trove);
		} else {
			troves.get(model)!.destroy();
			troves.delete(model);
			fixtures.delete(model);
		}
		streamedFixtures(fixtures);
	}

	folder.ChildAdded.Connect(sync);
	// With immediate signals, the child has not left yet.
	folder.ChildRemoved.Connect((model) => task.defer(sync, model));
	for (const model of folder.GetChildren()) sync(model);
}
