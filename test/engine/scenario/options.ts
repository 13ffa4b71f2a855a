import type { ScreenOptions } from "./Client";

export interface WorldOptions {
	/** The same seed gives the same run. Default 1. */
	readonly seed?: number;
	/** Which built place the servers open. Default "release". */
	readonly place?: "release" | "test";
	/** Play as in Studio: user ids are negative, and the first player is there before any script runs. */
	readonly studio?: {
		readonly apiAccess: boolean;
		/** As a freshly built file is, where even opening a store throws. */
		readonly isUnpublished?: true;
	};
	/** Overrides the place's own setting. */
	readonly signals?: "Deferred" | "Immediate";
	/** False leaves the game's Scripts and LocalScripts unstarted. */
	readonly runScripts?: boolean;
	/** Seconds since 1970 at which the world begins. */
	readonly startTime?: number;
	/** Prints the game's output as it happens. */
	readonly echo?: boolean;
}

export interface ServerOptions {
	readonly frameRate?: number;
	/** Seconds by which this server's clock is wrong. */
	readonly clockOffset?: number;
	/** Read-only properties of `game`, such as PrivateServerId. */
	readonly game?: Readonly<Record<string, unknown>>;
}

export interface JoinOptions extends ScreenOptions {
	/** A name keeps its user id, and so its save, on every server of a world. Default Player1, Player2 and so on. */
	readonly name?: string;
	readonly userId?: number;
	/** False leaves this client's LocalScripts unstarted, which makes a scenario about the server much quicker. */
	readonly runScripts?: boolean;
	/** Default "en-us". */
	readonly locale?: string;
	readonly frameRate?: number;
	/** Seconds that a message takes, one way. */
	readonly lag?: number;
	/** Up to this many more seconds, by seed. */
	readonly jitter?: number;
	/** Keeps every remote call to and from this client, in `client.traffic.messages`. */
	readonly record?: boolean;
	/** Read-only properties of the Player, such as HasRobloxSubscription. */
	readonly player?: Readonly<Record<string, unknown>>;
}
