export const Saves = {
	store: "PlayerData",
	/** Studio with API access writes to the live game's stores, so it gets one of its own. */
	studioStore: "PlayerData_Studio",
	autosaveSec: 60,
	/** An autosave that is this late is asked for. */
	autosaveSlackSec: 10,
	/** The least time between two saves that one player's actions ask for. */
	promptSaveGapSec: 10,
	/** Long enough to take over the lock of a crashed server, which takes about 45 s. */
	loadDeadlineSec: 90,
} as const;

export function saveKey(userId: number): string {
	return `Player_${userId}`;
}
