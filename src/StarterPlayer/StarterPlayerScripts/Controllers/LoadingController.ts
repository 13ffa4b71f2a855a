import { RunService } from "@rbxts/services";
import { isOnPlot, isStreamedIn, pendingReasons } from "client/State/loading";
import { rootPart } from "client/State/avatar";
import { isOwnShopStreamed } from "client/State/ownShop";
import { ownPlotId } from "client/State/shops";
import { plotAt } from "shared/Config/Layout";
import type { Controller } from "./Controller";

/** Neither streaming nor the move to the shop is promised, so after this long the player goes in anyway. */
const PATIENCE_SEC = 15;

/** Clears the reasons that the world settles, and holds the character still until none is left. */
export const LoadingController: Controller = {
	start: () => {
		let waitedSec = 0;
		const watch = RunService.Heartbeat.Connect((deltaSec) => {
			const root = rootPart();
			if (!root) return;
			if (ownPlotId() !== 0) waitedSec += deltaSec;
			const isOverdue = waitedSec >= PATIENCE_SEC;
			if (isOverdue || plotAt(root.Position) === ownPlotId()) isOnPlot(true);
			if (isOverdue || (isOnPlot() && isOwnShopStreamed())) isStreamedIn(true);
			const isLoading = !pendingReasons().isEmpty();
			root.Anchored = isLoading;
			if (!isLoading) watch.Disconnect();
		});
	},
};
