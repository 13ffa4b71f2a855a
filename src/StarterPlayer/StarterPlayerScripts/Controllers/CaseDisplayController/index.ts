import { Players, Workspace } from "@rbxts/services";
import type { Controller } from "client/Controllers/Controller";
import { rootPart } from "client/State/avatar";
import { CaseDisplay } from "shared/Config/Devices";
import { plotCount } from "shared/Config/Layout";
import { every } from "shared/Ticks";
import { emptyHand, updateHand } from "./hands";
import { RackDisplay } from "./RackDisplay";

/** Shows the cases on each rack in range and in each player's hand. Only their recipes are ever sent. */
export const CaseDisplayController: Controller = {
	start: () => {
		const folder = new Instance("Folder");
		folder.Name = "Racks";
		folder.Parent = Workspace;
		const racks: RackDisplay[] = [];
		for (const plotId of $range(1, plotCount)) racks.push(new RackDisplay(plotId, folder));

		Players.PlayerRemoving.Connect(emptyHand);
		every("Cases", CaseDisplay.tickSec, () => {
			const viewer = rootPart()?.Position;
			if (!viewer) return;
			for (const player of Players.GetPlayers()) if (updateHand(player, viewer)) return;
			for (const rack of racks) if (rack.update(viewer)) return;
		});
	},
};
