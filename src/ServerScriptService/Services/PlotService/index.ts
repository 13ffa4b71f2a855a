import { Events } from "server/Core/Events";
import { handle } from "server/Core/Net";
import { kick, type Service } from "server/Core/Sessions";
import { claimShop, releaseShop } from "server/Core/Shops";
import { plotModel } from "shared/Plots";
import { showVisitorsOut, spawnAtShop } from "./characters";
import { buildTycoon, buyDecor, matchDecorToPasses, setDecor } from "./purchases";
import { showShop, shutShop } from "./shopfront";

function gardenOf(plotId: number): Model {
	return plotModel(plotId).WaitForChild("Garden") as Model;
}

export const PlotService: Service = {
	start: () => {
		handle("BuildTycoon", buildTycoon);
		handle("BuyDecor", buyDecor);
		handle("SetDecor", setDecor);
		Events.passesChanged.Connect(matchDecorToPasses);
		Events.levelChanged.Connect((session) => showShop(session));
	},

	onJoin: (session) => {
		const shop = claimShop(session);
		if (!shop) return kick(session.player, "townFull");
		const garden = gardenOf(shop.plotId);
		garden.AddPersistentPlayer(session.player);
		showShop(session);
		spawnAtShop(session, garden.WaitForChild("Terrace") as BasePart);
	},

	onLeave: (session) => {
		const { plotId } = session.live;
		if (plotId === 0) return;
		releaseShop(session);
		gardenOf(plotId).RemovePersistentPlayer(session.player);
		showVisitorsOut(plotId);
		shutShop(plotId);
	},
};
