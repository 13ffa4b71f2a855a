import type { Session } from "server/Core/Sessions";
import { saveKey, Saves } from "shared/Config/Saves";
import { newPlayerData } from "shared/PlayerData";
import type { PlayerData } from "shared/Types";
import { type Client, cloudOf, type World } from "test/engine";

/** What ProfileStore keeps under a player's key. */
export interface StoredProfile {
	readonly Data: PlayerData;
	readonly MetaData: {
		readonly ProfileCreateTime: number;
		readonly SessionLoadCount: number;
		/** Unix time of the last load or save by the server that held the lock. */
		readonly LastUpdate?: number;
		/** The lock: the place, the server and the session that hold it. */
		readonly ActiveSession?: [number, string, string];
	};
	readonly GlobalUpdates: [number, unknown[]];
}

function addressOf(world: World, name: string): [store: string, key: string] {
	return [world.options.studio ? Saves.studioStore : Saves.store, saveKey(world.userIdOf(name))];
}

/** Stores `data` as a player's save exactly as it is given, however wrong. */
export function putRawSave(world: World, name: string, data: object): void {
	const [store, key] = addressOf(world, name);
	const profile: StoredProfile = {
		Data: data as PlayerData,
		MetaData: { ProfileCreateTime: math.floor(world.unixTime()), SessionLoadCount: 0 },
		GlobalUpdates: [0, []],
	};
	cloudOf(world).write(store, key, profile);
}

/** Gives a player who has yet to join a new player's save, with these changes. */
export function putSave(world: World, name: string, changes: Partial<PlayerData>): void {
	putRawSave(world, name, { ...newPlayerData(), ...changes });
}

export function storedProfile(world: World, name: string): StoredProfile | undefined {
	const [store, key] = addressOf(world, name);
	return cloudOf(world).read<StoredProfile>(store, key);
}

/** What the data store holds now, which trails the server by up to an autosave. */
export function storedSave(world: World, name: string): PlayerData {
	return storedProfile(world, name)?.Data ?? error(`${name} has no stored save`, 2);
}

export function isLocked(world: World, name: string): boolean {
	return storedProfile(world, name)?.MetaData.ActiveSession !== undefined;
}

/** The server's session for this player, if their save has loaded and they are still there. */
export function findSession({ server, serverPlayer }: Client): Session | undefined {
	const sessions = server.require<typeof import("server/Core/Sessions")>("ServerScriptService.Core.Sessions");
	return sessions.sessionOf(serverPlayer);
}

/** Runs the world until this player's save has loaded. The session's `data` is the live save. */
export function waitForSession(client: Client, timeout?: number): Session {
	return client.world.waitUntil(() => findSession(client), `the save of ${client.name} to load`, timeout);
}
