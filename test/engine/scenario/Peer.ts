import type { Context } from "../core/Context";
import type { World } from "./World";

/** What a scenario can do with a server and a client alike. */
export abstract class Peer {
	public readonly world: World;
	public readonly game: DataModel;

	public constructor(public readonly context: Context) {
		this.world = context.world;
		this.game = context.game.as<DataModel>();
	}

	public isRunning(): boolean {
		return !this.context.scheduler.stopped;
	}
}
