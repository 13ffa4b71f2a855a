import { Context } from "../core/Context";
import type { ServerOptions } from "./options";
import { Peer } from "./Peer";
import type { World } from "./World";

export class Server extends Peer {
	public constructor(world: World, options: ServerOptions) {
		super(new Context(world, "server", `Server${world.servers.size() + 1}`, options.frameRate ?? 60));
	}

	public start(): void {}
}
