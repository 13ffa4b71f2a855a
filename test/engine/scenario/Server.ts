import { closeCallbacksOf } from "../classes/DataModel";
import { Context } from "../core/Context";
import { raise } from "../core/errors";
import { lifecycle } from "../core/lifecycle";
import { instantiate, placeBlueprint } from "../instances/blueprint";
import { connect, disconnect, REPLICATED_SERVICES } from "../network/presence";
import { Replicator } from "../network/Replicator";
import { Client } from "./Client";
import type { JoinOptions, ServerOptions } from "./options";
import { Peer } from "./Peer";
import type { World } from "./World";

const DEFAULT_FRAME_RATE = 60;
const CLOSE_SECONDS = 30;

export class Server extends Peer {
	public constructor(
		world: World,
		private readonly options: ServerOptions,
	) {
		super(
			new Context(world, "server", `Server${world.servers.size() + 1}`, options.frameRate ?? DEFAULT_FRAME_RATE),
		);
	}

	/** `World.startServer` calls this. */
	public start(): void {
		const { context, options } = this;
		const { place = "release", studio, signals } = this.world.options;
		context.clockOffset = options.clockOffset ?? 0;
		if (!studio) context.game.set("JobId", context.random.guid());
		for (const [name, value] of pairs(options.game ?? {})) context.game.set(name, value);

		for (const service of placeBlueprint(place).children) instantiate(context, service);
		for (const name of [...REPLICATED_SERVICES, "ServerStorage"]) context.service(name);
		const workspace = context.service("Workspace");
		context.create("Terrain", undefined, workspace);
		const behaviour = workspace.hidden?.SignalBehavior as Enum.SignalBehavior | undefined;
		context.deferSignals = (signals ?? behaviour?.Name) === "Deferred";
		context.observer = new Replicator(context);
		lifecycle.contextReady.run(context);
		// In Studio the scripts wait for the first frame, by when a player may have joined.
		if (!studio) context.scheduler.flush();
	}

	/** Returns at once, before the client has loaded or run anything. */
	public join(options: JoinOptions = {}): Client {
		if (!this.isRunning()) raise(`${this.context.name} has stopped`);
		return new Client(this, connect(this.context, options));
	}

	/** Closes as Roblox does: the players are removed, and BindToClose has 30 s. Returns the seconds it took. */
	public shutdown(): number {
		const { context, world } = this;
		const startedAt = world.now;
		let pending = closeCallbacksOf(context).size();
		for (const callback of closeCallbacksOf(context)) {
			context.scheduler.run(() => {
				try {
					callback(Enum.CloseReason.DeveloperShutdown);
				} finally {
					pending -= 1;
				}
			});
		}
		for (const link of [...context.links]) disconnect(link);
		world.waitUntil(() => pending === 0 || world.now - startedAt >= CLOSE_SECONDS, "BindToClose", math.huge);
		if (pending > 0) context.warn(`BindToClose did not finish within ${CLOSE_SECONDS} s`);
		context.stop();
		return world.now - startedAt;
	}

	/** Stops dead: no PlayerRemoving and no BindToClose. */
	public crash(): void {
		this.context.stop();
		for (const link of [...this.context.links]) disconnect(link);
	}
}
