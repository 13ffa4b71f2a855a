import { Trove } from "@rbxts/trove";
import { encode } from "shared/Codec";
import { albumCodec } from "shared/Codec/cases";
import { NEW_LIVE_STATE } from "shared/PlayerData";
import type { MessageName, Messages } from "shared/Remotes";
import type { LiveState, PlayerData, PlayerState } from "shared/Types";
import { isListening, sendTo } from "./Outbox";

/** What DataService hands over once a save has loaded. */
export interface Save {
	/** The profile's own table. */
	readonly data: PlayerData;
	readonly isSaving: boolean;
	/** Asks for a write before the next autosave. Never yields. */
	readonly saveSoon: () => void;
	/** Yields, saving, until what the data store holds passes the check. False if the session ends first. */
	readonly saveUntil: (check: (stored: Partial<PlayerData>) => boolean) => boolean;
	/** What the data store is known to hold. It still follows the last write, after the player has left. */
	readonly stored: () => Partial<PlayerData>;
}

/** Saved keys that no client is told. */
const SERVER_ONLY = new Set<string>(["receipts", "gallery", "minutesPlayed"]);

/** One player, from the moment that their save has loaded. Every change goes through here, and so reaches their client. */
export class Session {
	public readonly data: PlayerData;
	public readonly live: LiveState;
	public readonly saveSoon: Save["saveSoon"];
	public readonly saveUntil: Save["saveUntil"];
	public readonly stored: Save["stored"];
	/** Cleaned when the player leaves. */
	public readonly trove = new Trove();
	private readonly changed = new Set<string>();

	public constructor(
		public readonly player: Player,
		save: Save,
	) {
		this.data = save.data;
		this.live = { ...NEW_LIVE_STATE, isSaving: save.isSaving };
		this.saveSoon = save.saveSoon;
		this.saveUntil = save.saveUntil;
		this.stored = save.stored;
		for (const [key] of pairs({ ...this.data, ...this.live })) if (!SERVER_ONLY.has(key)) this.changed.add(key);
	}

	/** Values are replaced whole, never changed in place. */
	public set<Key extends keyof PlayerData>(key: Key, value: PlayerData[Key]): void {
		this.write(this.data, key, value);
	}

	public update(patch: Partial<PlayerData>): void {
		for (const [key, value] of pairs(patch)) this.write(this.data, key, value);
	}

	public setLive<Key extends keyof LiveState>(key: Key, value: LiveState[Key]): void {
		this.write(this.live, key, value);
	}

	/** State goes first, so that a client never hears of a reward before it has the cash. */
	public send<Name extends MessageName>(name: Name, payload: Messages[Name]): void {
		this.flush();
		sendTo(this.player, name, payload);
	}

	public flush(): void {
		if (this.changed.isEmpty() || !isListening(this.player)) return;
		const set: Record<string, unknown> = {};
		const unset: (keyof PlayerState)[] = [];
		for (const key of this.changed) {
			if (key === "album") continue;
			set[key] = this.data[key as keyof PlayerData] ?? this.live[key as keyof LiveState];
			if (set[key] === undefined) unset.push(key as keyof PlayerState);
		}
		const album = this.changed.has("album") ? encode(albumCodec, this.data.album) : undefined;
		this.changed.clear();
		sendTo(this.player, "PlayerState", { set, unset: unset.isEmpty() ? undefined : unset, album });
	}

	private write(target: object, key: string, value: unknown): void {
		const fields = target as Record<string, unknown>;
		if (fields[key] === value) return;
		fields[key] = value;
		if (SERVER_ONLY.has(key)) return;
		if (this.changed.isEmpty()) task.defer(() => this.flush());
		this.changed.add(key);
	}
}
