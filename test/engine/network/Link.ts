import type { Context } from "../core/Context";
import type { Node } from "../instances/Node";
import { Channel } from "./Channel";
import { Replica } from "./Replica";
import { Traffic } from "./Traffic";

const DEFAULT_LAG = 0.03;
/** Even with no jitter, a remote may pass a property change by a frame, or trail it. */
const MIN_JITTER = 1 / 60;

/** The connection between a server and one client. */
export class Link {
	/** Seconds, one way. A scenario may change both at any time. */
	public lag: number;
	public jitter: number;
	public readonly traffic: Traffic;
	public readonly replica: Replica;
	public readonly changes: Channel;
	/** Whether the client has the place, as `game:IsLoaded()` says. */
	public isLoaded = false;
	public isConnected = true;
	public isMuted = false;
	public kickMessage?: string;
	private readonly remotes: Channel;
	private readonly upstream: Channel;

	public constructor(
		public readonly server: Context,
		public readonly client: Context,
		/** The server's Player. */
		public readonly player: Node,
	) {
		const { lag = DEFAULT_LAG, jitter = 0, record = false } = client.joinOptions;
		this.lag = lag;
		this.jitter = jitter;
		this.traffic = new Traffic(record);
		const random = client.random.fork();
		const delay = () => this.lag + random.next() * math.max(this.jitter, MIN_JITTER);
		this.changes = new Channel(client, delay);
		this.remotes = new Channel(client, delay);
		this.upstream = new Channel(server, delay);
		this.replica = new Replica(this);
	}

	/** Runs `deliver` in a frame of the client, after the lag and in order with changes to instances. */
	public toClient(deliver: () => void): void {
		this.changes.send(deliver);
	}

	/** A remote call never passes an instance that was made before it. */
	public remoteToClient(deliver: () => void): void {
		this.replica.sendAdded();
		this.remotes.send(deliver, this.replica.lastAddArrival);
	}

	/** What is still on its way when the player leaves is lost. */
	public toServer(deliver: () => void): void {
		this.upstream.send(() => {
			if (this.isConnected) deliver();
		});
	}

	/** The other side's copy of an instance, if it has one. */
	public onClient(serverNode: Node): Node | undefined {
		return this.replica.arrived.get(serverNode);
	}

	public onServer(clientNode: Node): Node | undefined {
		return this.replica.originals.get(clientNode);
	}

	/** Makes changes on the server that reach every client but this one, which made them. */
	public withoutEcho(change: () => void): void {
		this.isMuted = true;
		change();
		this.isMuted = false;
	}
}
