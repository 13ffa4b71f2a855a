import { plotCount, plotOrigin, Square } from "shared/Config/Layout";
import { plotName } from "shared/Plots";
import { SHUTTERED_STYLES, shutteredFixture } from "shared/ShopPlan";
import { folder, placed, prop } from "../kit";
import { shutteredShop } from "../shop/shuttered";
import { garden } from "./garden";
import { greenery, ground } from "./ground";
import { horizon } from "./horizon";
import { square } from "./square";

function streamed(mode: Enum.ModelStreamingMode, model: Model): Model {
	model.ModelStreamingMode = mode;
	return model;
}

function plot(plotId: number): Model {
	const origin = plotOrigin(plotId);
	const shop = prop(shutteredFixture(plotId).template, placed(origin, shutteredShop(plotId % SHUTTERED_STYLES)));
	shop.WorldPivot = origin;

	const model = new Instance("Model");
	model.Name = plotName(plotId);
	streamed(Enum.ModelStreamingMode.PersistentPerPlayer, prop("Garden", placed(origin, garden(plotId)))).Parent =
		model;
	folder("Shop", [streamed(Enum.ModelStreamingMode.Atomic, shop)]).Parent = model;
	model.WorldPivot = origin;
	return model;
}

/** Where a character appears until its owner has a shop. */
function spawnPoint(): SpawnLocation {
	const point = new Instance("SpawnLocation");
	point.Size = new Vector3(6, 0.2, 6);
	point.CFrame = Square.spawn.sub(new Vector3(0, 0.1, 0));
	point.Anchored = true;
	point.CanCollide = false;
	point.Transparency = 1;
	point.Duration = 0;
	return point;
}

export function buildTown(): Folder {
	const plots: Model[] = [];
	for (let plotId = 1; plotId <= plotCount; plotId++) plots.push(plot(plotId));
	return folder("Town", [
		// Never streamed out: nobody may fall through the one, and the other is always in view.
		streamed(Enum.ModelStreamingMode.Persistent, prop("Ground", ground())),
		streamed(Enum.ModelStreamingMode.Persistent, prop("Horizon", horizon())),
		prop("Greenery", greenery()),
		folder("Square", square()),
		folder("Plots", plots),
		spawnPoint(),
	]);
}
