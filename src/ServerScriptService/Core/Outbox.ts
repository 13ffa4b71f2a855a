import { ReplicatedStorage } from "@rbxts/services";
import { type MessageName, type Messages, REMOTES_FOLDER, type RequestName } from "shared/Remotes";

const remotes = new Map<string, RemoteEvent>();
const listeners = new Set<Player>();

export function createRemotes(names: readonly (RequestName | MessageName)[]): ReadonlyMap<string, RemoteEvent> {
	const folder = new Instance("Folder");
	folder.Name = REMOTES_FOLDER;
	for (const name of names) {
		const remote = new Instance("RemoteEvent");
		remote.Name = name;
		remote.Parent = folder;
		remotes.set(name, remote);
	}
	folder.Parent = ReplicatedStorage;
	return remotes;
}

export function setListening(player: Player, listening: boolean): void {
	if (listening) listeners.add(player);
	else listeners.delete(player);
}

/** Roblox drops what waits too long for a listener, so state is held back until a client says that it has one. */
export function isListening(player: Player): boolean {
	return listeners.has(player);
}

export function sendTo<Name extends MessageName>(player: Player, name: Name, payload: Messages[Name]): void {
	if (listeners.has(player)) remotes.get(name)!.FireClient(player, payload);
}
