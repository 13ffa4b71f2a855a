import type { Context } from "./Context";
import { expectType } from "./errors";
import type { Handler } from "./Scheduler";
import { metaOf, newUserdata, userdata } from "./userdata";
import { type Args, suspend } from "./varargs";

interface Connection extends Handler {
	readonly once: boolean;
	/** What the script's RBXScriptConnection reads. */
	readonly view: { Connected: boolean; readonly Disconnect: () => void };
}

/** An event of one context. Scripts get its `script` side, an RBXScriptSignal. */
export class Signal {
	/** Replaced, never changed, so that a handler may connect and disconnect while it is fired. */
	public connections: ReadonlyArray<Connection> = [];
	private scriptSide?: RBXScriptSignal;

	public constructor(
		private readonly context: Context,
		private readonly onConnect?: () => void,
	) {}

	public hasListeners(): boolean {
		return this.connections[0] !== undefined;
	}

	public fire(...args: Array<unknown>): void {
		this.emit(args);
	}

	public emit(args: Args): void {
		const { scheduler, deferSignals } = this.context;
		for (const connection of this.connections) {
			if (connection.cancelled) continue;
			if (connection.once) this.detach(connection);
			if (deferSignals) scheduler.defer(connection, args);
			else scheduler.run(connection.callback, args);
		}
	}

	public connect(callback: Callback, once = false): RBXScriptConnection {
		expectType(callback, "function", "Connect");
		const disconnect = () => {
			connection.cancelled = true;
			this.detach(connection);
		};
		const connection: Connection = {
			callback,
			once,
			cancelled: false,
			view: { Connected: true, Disconnect: disconnect },
		};
		this.connections = [...this.connections, connection];
		this.context.connectionCount += 1;
		this.onConnect?.();

		const handle = newUserdata<RBXScriptConnection>();
		metaOf(handle).__type = "RBXScriptConnection";
		metaOf(handle).__index = connection.view;
		return handle;
	}

	/** Yields the running thread until the signal fires, and returns its arguments. */
	public wait(): unknown {
		const thread = coroutine.running();
		this.connect((...args: Array<unknown>) => this.context.scheduler.resume(thread, args), true);
		return suspend();
	}

	/** As `Destroy` does: calls that are already deferred still run. */
	public disconnectAll(): void {
		for (const connection of this.connections) this.detach(connection);
	}

	public script(): RBXScriptSignal {
		return (this.scriptSide ??= userdata<RBXScriptSignal>("RBXScriptSignal", {
			Connect: (_: unknown, callback: Callback) => this.connect(callback),
			Once: (_: unknown, callback: Callback) => this.connect(callback, true),
			Wait: () => this.wait(),
		}));
	}

	private detach(connection: Connection): void {
		if (!connection.view.Connected) return;
		connection.view.Connected = false;
		this.connections = this.connections.filter((other) => other !== connection);
		this.context.connectionCount -= 1;
	}
}
