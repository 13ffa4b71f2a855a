import { plotCount } from "shared/Config/Layout";
import type { Controller } from "../Controller";
import { watchFixtures } from "./fixtures";
import { startHolograms } from "./holograms";
import { watchIndoors } from "./indoors";
import { startPreviews } from "./preview";

/** What a client adds to the shops that the server builds: signs, holograms, previews, and roofs that step aside. */
export const PlotController: Controller = {
	start: () => {
		for (const plotId of $range(1, plotCount)) watchFixtures(plotId);
		watchIndoors();
		startHolograms();
		startPreviews();
	},
};
