import { RunService } from "@rbxts/services";
import { isOnPlot, isStreamedIn, pendingReasons } from "client/State/loading";
import { rootPart } from "client/State/avatar";
import { isOwnShopStreamed } from "client/State/ownShop";
import { ownPlotId } from "client/State/shops";
import { PlotBounds, plotOrigin } from "shared/Config/Layout";
import type { Controller } from "./Controller";

/** Streaming promises nothing, and the owner's ground is always there, so after this long the player goes in anyway. */
const STREAMING_PATIENCE_SEC = 15;

function standsOnOwnPlot(root: BasePart): boolean {
	if (ownPlotId() === 0) return false;
	const { X, Z } = plotOrigin(ownPlotId()).PointToObjectSpace(root.Position);
	return X > PlotBounds.minX && X < PlotBounds.maxX && Z > PlotBounds.minZ && Z < PlotBounds.maxZ;
}

/** Clears the reasons that the world settles, and holds the character still until none is left. */
export const LoadingController: Controller = {
	start: () => {
		const watch = RunService.Heartbeat.Connect(() => {
			const root = rootPart();
			if (!root) return;
			if (!isOnPlot() && standsOnOwnPlot(root)) {
				isOnPlot(true);
				task.delay(STREAMING_PATIENCE_SEC, () => isStreamedIn(true));
			}
			if (isOnPlot() && isOwnShopStreamed()) isStreamedIn(true);
			const isLoading = !pendingReasons().isEmpty();
			root.Anchored = isLoading;
			if (!isLoading) watch.Disconnect();
		});
	},
};
