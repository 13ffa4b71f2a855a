import type { PlayerData } from "shared/Types";
import type { Client, DeviceName, JoinOptions, Server, World } from "test/engine";
import type { PictureOptions } from "test/engine/pictures/picture";

/** A fresh world with one server, in which a moment is played. */
export interface Stage {
	readonly world: World;
	readonly server: Server;
	/** Joins on the device and in the language being pictured, with these changes to a new save, and waits until it has loaded. */
	readonly join: (save?: Partial<PlayerData>, options?: JoinOptions) => Client;
	/** The same, but it does not wait. */
	readonly knock: (save?: Partial<PlayerData>, options?: JoinOptions) => Client;
	/** Takes a picture. A moment that takes several names each. */
	readonly snap: (client: Client, name?: string, options?: PictureOptions) => void;
}

export interface Moment {
	/** Default: android. `--check` plays it on every device, in both languages, so find buttons by Name. */
	readonly devices?: readonly DeviceName[];
	/** Pictures of the world alone, without the screens, and so nothing for `--check`. */
	readonly isScenery?: boolean;
	readonly play: (stage: Stage) => void;
}

/** What each file in test/shots exports as `moments`. */
export type Moments = Readonly<Record<string, Moment>>;
