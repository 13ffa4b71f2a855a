import type { Context } from "../core/Context";
import type { Node } from "../instances/Node";

/** The connection between a server and one client. */
export interface Link {
	readonly server: Context;
	readonly client: Context;
	/** The server's Player. */
	readonly player: Node;
	/** Runs `deliver` in a frame of the other side, after the lag and in order. */
	toClient(deliver: () => void): void;
	toServer(deliver: () => void): void;
	/** The other side's copy of an instance, if it has one. */
	onClient(serverNode: Node): Node | undefined;
	onServer(clientNode: Node): Node | undefined;
	/** Makes changes on the server that reach every client but this one, which made them. */
	withoutEcho(change: () => void): void;
}
