import ProfileStore, { type Profile, type Store } from "@rbxts/profile-store";
import { Players, RunService } from "@rbxts/services";
import { closeSession, kick, openSession, type Service, sessionOf } from "server/Core/Sessions";
import { saveKey, Saves } from "shared/Config/Saves";
import { newPlayerData } from "shared/PlayerData";
import type { PlayerData } from "shared/Types";
import { MIGRATIONS } from "./migrations";
import { promptSaving, saveGuard } from "./saving";
import { upgrade } from "./upgrade";

/** The players who are here and still wanted, with their profile once it has loaded. */
const stays = new Map<Player, { profile?: Profile<PlayerData> }>();
const loadingUserIds = new Set<number>();

/** Yields. It gives nothing if the player leaves, the deadline passes or another server wins the lock. */
function startSession(store: Store<PlayerData>, player: Player): Profile<PlayerData> | undefined {
	// A timer, since ProfileStore asks Cancel only between requests, and one request can hang.
	const deadline = task.delay(Saves.loadDeadlineSec, () => {
		if (stays.delete(player)) kick(player, "loadFailed");
	});

	// After a quick rejoin, ProfileStore would hand this load the result of the cancelled one.
	const { UserId } = player;
	while (loadingUserIds.has(UserId)) task.wait();
	loadingUserIds.add(UserId);
	const [ok, result] = pcall(() => store.StartSessionAsync(saveKey(UserId), { Cancel: () => !stays.has(player) }));
	loadingUserIds.delete(UserId);
	task.cancel(deadline);

	if (ok) return result;
	warn(`The save of ${UserId} did not load: ${result}`);
	return undefined;
}

function open(player: Player, profile: Profile<PlayerData>): void {
	const guard = saveGuard(player, profile.Data);
	profile.OnSave.Connect(guard);
	profile.OnLastSave.Connect((reason) => {
		if (reason === "External") kick(player, "sessionStolen");
		else closeSession(player);
		guard();
	});
	// A lock that was taken by force ends the session with no last save.
	profile.OnSessionEnd.Connect(() => {
		if (sessionOf(player)) kick(player, "sessionStolen");
	});

	openSession(player, {
		data: profile.Data,
		isSaving: ProfileStore.DataStoreState === "Access",
		stored: () => profile.LastSavedData,
		...promptSaving(player, profile),
	});
}

function load(store: Store<PlayerData>, player: Player): void {
	if (stays.has(player)) return;
	stays.set(player, {});

	const profile = startSession(store, player);
	if (!stays.has(player)) return profile?.EndSession();
	if (!profile) return ProfileStore.IsClosing ? undefined : kick(player, "loadFailed");

	profile.AddUserId(player.UserId);
	const problem = upgrade(profile, MIGRATIONS);
	if (problem) {
		warn(`The save of ${player.UserId} was left untouched: ${problem.detail}`);
		profile.EndSession();
		return kick(player, problem.reason);
	}

	stays.set(player, { profile });
	open(player, profile);
}

function release(player: Player): void {
	const profile = stays.get(player)?.profile;
	stays.delete(player);
	closeSession(player);
	profile?.EndSession();
}

export const DataService: Service = {
	start: () => {
		ProfileStore.SetConstant("AUTO_SAVE_PERIOD", Saves.autosaveSec);
		const store = ProfileStore.New(RunService.IsStudio() ? Saves.studioStore : Saves.store, newPlayerData());

		Players.PlayerAdded.Connect((player) => load(store, player));
		Players.PlayerRemoving.Connect(release);
		for (const player of Players.GetPlayers()) task.spawn(load, store, player);
	},
};
