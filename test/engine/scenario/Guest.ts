import { fireServer } from "../classes/RemoteEvent";
import { invokeServer } from "../classes/RemoteFunction";
import { raise } from "../core/errors";
import type { Node } from "../instances/Node";
import { nodeOf } from "../instances/nodeOf";
import type { Link } from "../network/Link";
import { disconnect } from "../network/presence";
import type { Traffic } from "../network/Traffic";
import { Peer } from "./Peer";
import type { Server } from "./Server";

/**
 * A player's stay on a server, as a scenario sees it. `Client` adds the screen and the controls.
 * A path may also start at a child of the LocalPlayer: "PlayerScripts.State".
 */
export abstract class Guest extends Peer {
	public readonly name: string;
	public readonly userId: number;
	/** This client's LocalPlayer, and the server's Player. */
	public readonly player: Player;
	public readonly serverPlayer: Player;
	public readonly traffic: Traffic;

	public constructor(
		public readonly server: Server,
		public readonly link: Link,
	) {
		super(link.client);
		this.name = link.player.name();
		this.userId = link.player.get<number>("UserId");
		this.player = link.onClient(link.player)!.as<Player>();
		this.serverPlayer = link.player.as<Player>();
		this.traffic = link.traffic;
	}

	/** Waits until the place has arrived, or the player has been sent away. */
	public waitForPlace(): void {
		this.world.waitUntil(() => this.link.isLoaded || !this.isRunning(), `${this.name} to load the place`);
	}

	public leave(): void {
		disconnect(this.link);
	}

	/** What the player was told, if they were kicked. */
	public kickMessage(): string | undefined {
		return this.link.kickMessage;
	}

	/** Sends any arguments at all through the RemoteEvent of this name, as a modified client could. */
	public fire(remote: string, ...args: Array<unknown>): void {
		fireServer(this.remote(remote, "BaseRemoteEvent"), args);
	}

	/** The same for a RemoteFunction. Runs the world until it answers, and returns its first result. */
	public invoke(remote: string, ...args: Array<unknown>): unknown {
		return this.run(() => invokeServer(this.remote(remote, "RemoteFunction"), args));
	}

	public setLag(lag: number, jitter = 0): void {
		this.link.lag = lag;
		this.link.jitter = jitter;
	}

	public setFrameRate(frameRate: number): void {
		this.context.frameRate = frameRate;
	}

	/** Takes the parts under a path away, as low memory would, until `streamIn`. Persistent models stay. */
	public streamOut(path: string): void {
		this.link.replica.streamer.streamOut(nodeOf(this.server.get(path)));
	}

	public streamIn(path: string): void {
		this.link.replica.streamer.streamIn(nodeOf(this.server.get(path)));
	}

	protected override root(name: string): Node | undefined {
		return super.root(name) ?? nodeOf(this.player).findChild(name);
	}

	private remote(name: string, className: string): Node {
		const found = this.context
			.service("ReplicatedStorage")
			.descendants()
			.find((node) => node.isA(className) && node.name() === name);
		return found ?? raise(`${this.name} has no ${className} called ${name}`);
	}
}
