import { atom, type Atom, computed, type Getter } from "@rbxts/charm";
import { decode } from "shared/Codec";
import { albumCodec } from "shared/Codec/cases";
import { NEW_LIVE_STATE, newPlayerData } from "shared/PlayerData";
import type { PlayerPatch } from "shared/Remotes";
import type { Bench, PlayerState } from "shared/Types";

/** The server's word on the local player. It is a new player's until the save arrives. */
export const playerState: Atom<PlayerState> = atom<PlayerState>({ ...newPlayerData(), ...NEW_LIVE_STATE });

export const isProfileLoaded: Getter<boolean> = computed(() => playerState().plotId !== 0);

/** A selector that wakes its readers only when that key changes. Make it once, at module level. */
export function selectPlayer<Key extends keyof PlayerState>(key: Key): Getter<PlayerState[Key]> {
	return computed(() => playerState()[key]);
}

export const bench: Getter<Bench | undefined> = computed<Bench | undefined>((previous) => {
	const { bench: job, benchStatus: status } = playerState();
	if (!job || !status) return undefined;
	return previous?.job === job && previous.status === status ? previous : { job, status };
});

export function applyPlayerPatch({ set, unset = [], album }: PlayerPatch): void {
	const state: Record<string, unknown> = { ...playerState(), ...set };
	for (const key of unset) state[key] = undefined;
	if (album) state.album = decode(albumCodec, album);
	playerState(state as unknown as PlayerState);
}
