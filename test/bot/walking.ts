import { Players } from "@rbxts/services";
import { ownPlotId } from "client/State/shops";
import { plotOrigin, Spots } from "shared/Config/Layout";

const POLL_SEC = 0.1;
const ARRIVED_STUDS = 1;
/** Longer than any one leg takes. A bot that is held up goes back to deciding what to do. */
const GIVE_UP_SEC = 8;
/** The owner's side of the shop, behind the waiting table. */
const WORK_AISLE_X = Spots.tablePlayer.X;
const DOORWAY = new Vector3(0, 0, 2.2);

function humanoid(): Humanoid | undefined {
	return Players.LocalPlayer.Character?.FindFirstChildOfClass("Humanoid");
}

/** In plot space, on the floor. */
function position(): Vector3 | undefined {
	const root = humanoid()?.RootPart;
	return (
		root &&
		plotOrigin(ownPlotId())
			.PointToObjectSpace(root.Position)
			.mul(new Vector3(1, 0, 1))
	);
}

function walkStraight(goal: Vector3): boolean {
	const deadline = os.clock() + GIVE_UP_SEC;
	while (os.clock() < deadline) {
		const here = position();
		if (here && here.sub(goal).Magnitude <= ARRIVED_STUDS) return true;
		// Repeated, since one MoveTo gives up after 8 s and a new character knows nothing of it.
		humanoid()?.MoveTo(plotOrigin(ownPlotId()).mul(goal));
		task.wait(POLL_SEC);
	}
	return false;
}

/** Walks to a spot behind the waiting table, from there or from the street. Returns whether it arrived. */
export function walkToWork(spot: CFrame): boolean {
	const isBehindTable = (position()?.X ?? 0) < Spots.waitingTable.X && (position()?.Z ?? 0) > 0;
	const wayIn = isBehindTable ? [] : [Spots.ownerSpawn.Position, DOORWAY, new Vector3(WORK_AISLE_X, 0, DOORWAY.Z)];
	return [...wayIn, spot.Position].every(walkStraight);
}
