import { computed, effect, listen } from "@rbxts/charm";
import { RunService, Workspace } from "@rbxts/services";
import type { Controller } from "client/Controllers/Controller";
import { rootPart } from "client/State/avatar";
import { isAtBench } from "client/State/craft";
import { tidyOverheads } from "client/Controllers/overheads";
import { decorPreview } from "client/State/decorPreview";
import { tr } from "client/State/language";
import { selectPlayer } from "client/State/player";
import { ownPlotId, shopAt } from "client/State/shops";
import { Figures } from "shared/Config/Figures";
import { distanceToPlot, plotCount, plotOrigin } from "shared/Config/Layout";
import { Replication } from "shared/Config/Shop";
import { figureText } from "shared/Locale/customers";
import { stepNames } from "shared/Locale/names";
import type { ShopState } from "shared/PlotState";
import { missingLesson } from "shared/Rules/staff";
import { every } from "shared/Ticks";
import { Crowd } from "./Crowd";
import type { Moves } from "./Figure";

const employees = selectPlayer("employees");
/** The cameras of a decor preview and of the bench stand where people do. */
const areHidden = computed(() => decorPreview() !== undefined || isAtBench());
const crowds = new Map<number, Crowd>();

/** Only the owner knows what their staff have been taught. */
function pleasOf(plotId: number, shop: ShopState): Map<number, string> {
	const pleas = new Map<number, string>();
	if (plotId !== ownPlotId()) return pleas;
	employees().forEach((employee, index) => {
		const lesson = missingLesson(employee, shop);
		if (lesson !== undefined) pleas.set(index, tr(figureText.needsLesson, { step: tr(stepNames[lesson]) }));
	});
	return pleas;
}

/** Keeps a plot's people in step with its shop, until the result is called. */
function watch(plotId: number, parent: Instance): () => void {
	const dismiss = (): void => {
		crowds.get(plotId)?.release();
		crowds.delete(plotId);
	};
	const stop = effect(() => {
		const shop = shopAt(plotId);
		if (plotId !== ownPlotId() && shop.orders.isEmpty() && shop.staff.isEmpty()) return dismiss();
		const crowd = crowds.get(plotId) ?? new Crowd(plotId, parent);
		crowds.set(plotId, crowd);
		crowd.show(shop, pleasOf(plotId, shop));
	});
	return () => {
		stop();
		dismiss();
	};
}

/** Generous, since a shop is wide and the camera may be turning. */
function isInView(point: Vector3): boolean {
	const { Position, LookVector } = Workspace.CurrentCamera!.CFrame;
	return point.sub(Position).Unit.Dot(LookVector) > math.cos(math.rad(Figures.viewDegrees));
}

function animate(): void {
	const now = Workspace.GetServerTimeNow();
	const moves: Moves = { parts: [], frames: [] };
	for (const [, crowd] of crowds) crowd.step(now, moves);
	if (!moves.parts.isEmpty()) Workspace.BulkMoveTo(moves.parts, moves.frames, Enum.BulkMoveMode.FireCFrameChanged);
}

/** Draws the people of each shop in range. They exist only on this client, and only the shop's state is sent. */
export const NpcController: Controller = {
	start: () => {
		const folder = new Instance("Folder");
		folder.Name = "Figures";
		const doors: Vector3[] = [];
		for (const plotId of $range(1, plotCount)) doors.push(plotOrigin(plotId).Position);
		const watching = new Map<number, () => void>();

		const checkRange = (): void => {
			const viewer = rootPart()?.Position;
			if (!viewer) return;
			// One shop a tick comes into view, so that walking into the square costs no single frame much.
			let hasOpened = false;
			doors.forEach((door, index) => {
				const [plotId, distance] = [index + 1, distanceToPlot(viewer, index + 1)];
				if (distance > Replication.range) {
					watching.get(plotId)?.();
					watching.delete(plotId);
				} else if (!watching.has(plotId) && !hasOpened) {
					watching.set(plotId, watch(plotId, folder));
					hasOpened = crowds.has(plotId);
				}
				const [seenFrom, isSeen] = areHidden() ? [math.huge, false] : [distance, isInView(door)];
				crowds.get(plotId)?.watchFrom(seenFrom, isSeen, Workspace.GetServerTimeNow());
			});
		};
		every("FigureRange", Replication.tickSec, checkRange);
		listen(areHidden, (isHidden) => {
			folder.Parent = isHidden ? undefined : Workspace;
			// On a thread of its own, where nothing that it makes belongs to this listener.
			task.defer(checkRange);
		});
		every("Overheads", Figures.tidySec, tidyOverheads);
		RunService.PreRender.Connect(animate);
	},
};
