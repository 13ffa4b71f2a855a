import type { Args } from "../core/varargs";
import type { Node } from "../instances/Node";
import type { Packet } from "./packets";

export type Direction = "toClient" | "toServer";

export interface Message {
	readonly direction: Direction;
	/** The remote's name. */
	readonly remote: string;
	readonly args: Args;
	/** With the call's overhead. */
	readonly bytes: number;
	readonly time: number;
}

const CALL_BYTES = { toClient: 9, toServer: 14 };

/** What has passed through remotes between a server and one client. */
export class Traffic {
	public readonly bytes = { toClient: 0, toServer: 0 };
	public readonly calls = { toClient: 0, toServer: 0 };
	/** Stays empty unless the player joined with `record`. */
	public readonly messages = new Array<Message>();

	public constructor(private readonly isRecording: boolean) {}

	public count(direction: Direction, remote: Node, packet: Packet): void {
		const bytes = CALL_BYTES[direction] + packet.bytes;
		this.bytes[direction] += bytes;
		this.calls[direction] += 1;
		if (!this.isRecording) return;
		this.messages.push({
			direction,
			remote: remote.name(),
			args: packet.args,
			bytes,
			time: remote.context.world.now,
		});
	}
}
