import ProfileStore, { type Profile } from "@rbxts/profile-store";
import { DataStoreService } from "@rbxts/services";
import { allSessions, type Save, sessionOf } from "server/Core/Sessions";
import { Saves } from "shared/Config/Saves";
import type { PlayerData } from "shared/Types";
import { unplayableKeys } from "./schema";

/** One write is held back for each player, so that a shutdown never finds the budget spent. */
function hasSpareBudget(): boolean {
	// An unpublished place has no stores to ask about.
	if (ProfileStore.DataStoreState !== "Access") return true;
	const writes = DataStoreService.GetRequestBudgetForRequestType(Enum.DataStoreRequestType.StandardWrite);
	return writes > allSessions().size();
}

/** Saves on request. Any number of requests within the gap share one write. */
export function promptSaving(player: Player, profile: Profile<PlayerData>): Pick<Save, "saveSoon" | "saveUntil"> {
	let isPending = false;
	let earliest = 0;

	// After a write that fails, the mark stays up until one succeeds.
	profile.OnAfterSave.Connect(() => sessionOf(player)?.setLive("isWriting", false));

	const saveWhenDue = () => {
		task.wait(math.max(0, earliest - os.clock()));
		while (profile.IsActive() && !hasSpareBudget()) task.wait(Saves.promptSaveGapSec);
		isPending = false;
		earliest = os.clock() + Saves.promptSaveGapSec;
		if (!profile.IsActive()) return;
		sessionOf(player)?.setLive("isWriting", true);
		profile.Save();
	};

	const saveSoon = () => {
		if (isPending) return;
		isPending = true;
		task.spawn(saveWhenDue);
	};

	// ProfileStore saves its profiles in turn, and a turn can come almost a period late when other players leave.
	let overdue: thread | undefined;
	const expectAutosave = () => {
		if (overdue) task.cancel(overdue);
		overdue = profile.IsActive() ? task.delay(Saves.autosaveSec + Saves.autosaveSlackSec, saveSoon) : undefined;
	};
	profile.OnAfterSave.Connect(expectAutosave);
	profile.OnSessionEnd.Connect(expectAutosave);
	expectAutosave();

	// Save neither waits nor retries, and OnAfterSave also follows an older write. Only LastSavedData is proof.
	const saveUntil: Save["saveUntil"] = (check) => {
		let askAgainAt = 0;
		while (!check(profile.LastSavedData)) {
			if (!profile.IsActive()) return false;
			if (os.clock() >= askAgainAt) {
				saveSoon();
				askAgainAt = math.max(os.clock(), earliest) + Saves.promptSaveGapSec;
			}
			task.wait();
		}
		return true;
	};

	return { saveSoon, saveUntil };
}

/**
 * Returns a function to call before each write. It puts back the last good value of any key that a bug has spoiled,
 * since one NaN would fail every save, and one bad id would lock the player out at the next load.
 */
export function saveGuard(player: Player, data: PlayerData): () => void {
	// Values are replaced whole, so a shallow copy is a snapshot.
	let lastGood = { ...data };
	return () => {
		for (const key of unplayableKeys(data, lastGood)) {
			warn(`The save of ${player.UserId} had a bad value in ${key}, which was put back to its last good one`);
			const session = sessionOf(player);
			if (session) session.set(key, lastGood[key]);
			else (data as Record<typeof key, unknown>)[key] = lastGood[key];
		}
		lastGood = { ...data };
	};
}
