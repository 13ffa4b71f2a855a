import type { Profile } from "@rbxts/profile-store";
import { DataStoreService } from "@rbxts/services";
import { allSessions, sessionOf } from "server/Core/Sessions";
import { Saves } from "shared/Config/Saves";
import type { PlayerData } from "shared/Types";
import { unplayableKeys } from "./schema";

/** One write is held back for each player, so that a shutdown never finds the budget spent. */
function hasSpareBudget(): boolean {
	const writes = DataStoreService.GetRequestBudgetForRequestType(Enum.DataStoreRequestType.StandardWrite);
	return writes > allSessions().size();
}

/** Returns a function that asks for a save. Any number of requests within the gap share one write. */
export function promptSaver(profile: Profile<PlayerData>): () => void {
	let isPending = false;
	let earliest = 0;

	const saveWhenDue = () => {
		task.wait(math.max(0, earliest - os.clock()));
		while (profile.IsActive() && !hasSpareBudget()) task.wait(Saves.promptSaveGapSec);
		isPending = false;
		earliest = os.clock() + Saves.promptSaveGapSec;
		if (profile.IsActive()) profile.Save();
	};

	return () => {
		if (isPending) return;
		isPending = true;
		task.spawn(saveWhenDue);
	};
}

/**
 * Returns a function to call before each write. It puts back the last good value of any key that a bug has spoiled,
 * since one NaN would fail every save, and one bad id would lock the player out at the next load.
 */
export function saveGuard(player: Player, data: PlayerData): () => void {
	// Values are replaced whole, so a shallow copy is a snapshot.
	let lastGood = { ...data };
	return () => {
		for (const key of unplayableKeys(data)) {
			warn(`The save of ${player.UserId} had a bad value in ${key}, which was put back to its last good one`);
			const session = sessionOf(player);
			if (session) session.set(key, lastGood[key]);
			else (data as Record<typeof key, unknown>)[key] = lastGood[key];
		}
		lastGood = { ...data };
	};
}
