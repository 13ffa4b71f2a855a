import type { Context } from "../core/Context";
import { Queue } from "../core/Queue";
import { stateOf } from "../core/state";

const inboxOf = stateOf((context: Context) => {
	const inbox = new Queue<() => void>();
	const { world } = context;
	context.onFrame("receive", () => {
		while (inbox.nextTime <= world.now) inbox.pop()();
	});
	return inbox;
});

/** Messages in one direction, which keep their order. Those of one moment travel together. */
export class Channel {
	/** When the newest message arrives. */
	public arrival = 0;
	private sentAt = -1;
	private readonly inbox: Queue<() => void>;

	public constructor(
		private readonly receiver: Context,
		private readonly delay: () => number,
	) {
		this.inbox = inboxOf(receiver);
	}

	public send(deliver: () => void, notBefore = 0): void {
		const { now } = this.receiver.world;
		if (now !== this.sentAt) this.arrival = math.max(this.arrival, now + this.delay());
		this.sentAt = now;
		this.arrival = math.max(this.arrival, notBefore);
		this.inbox.push(this.arrival, deliver);
	}
}
