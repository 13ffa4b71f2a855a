import type { Node } from "../instances/Node";
import type { Context } from "./Context";

class Hook<T> {
	private readonly listeners = new Array<(subject: T) => void>();

	public add(listener: (subject: T) => void): void {
		this.listeners.push(listener);
	}

	public run(subject: T): void {
		for (const listener of this.listeners) listener(subject);
	}
}

/** Moments that engine files subscribe to when they are imported. They hold for every world. */
export const lifecycle = {
	/** A server has its place, or a client its first instances and its LocalPlayer. No script has run yet. */
	contextReady: new Hook<Context>(),
	/** A ModuleScript has run, and nobody has had its exports yet. */
	moduleLoaded: new Hook<{ readonly module: Node; readonly exports: unknown }>(),
	/** On the server, once PlayerAdded has fired. */
	playerJoined: new Hook<Node>(),
	/** On the server, once PlayerRemoving has fired and before the player is removed. */
	playerLeft: new Hook<Node>(),
	/** A server has closed or crashed, or a client has gone. None of its threads will run again. */
	contextStopped: new Hook<Context>(),
};
