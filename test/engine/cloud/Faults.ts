import type { Context } from "../core/Context";

export type CloudService =
	| "Badge"
	| "DataStore"
	| "OrderedDataStore"
	| "MemoryStore"
	| "Policy"
	| "Users"
	| "Marketplace"
	| "Messaging"
	| "Social"
	| "Teleport";

export interface CloudRequest {
	readonly service: CloudService;
	readonly method: string;
	/** The key or the topic. */
	readonly key: string;
	readonly server: Context;
	readonly time: number;
}

/** Which requests go wrong, when, and how. Whatever is left out matches every request. */
export interface Fault {
	readonly service: CloudService;
	readonly method?: string;
	readonly key?: string;
	readonly server?: { readonly context: Context };
	/** Seconds from now until it begins. */
	readonly after?: number;
	readonly seconds?: number;
	/** It ends after hitting this many requests. */
	readonly times?: number;
	/** The share of requests that it hits, by seed. */
	readonly chance?: number;
	/** "error" by default. With "landed", a write is stored and then throws all the same. "slow" only delays. */
	readonly effect?: "error" | "landed" | "slow";
	/** Extra seconds that the request takes. */
	readonly delay?: number;
}

interface Scheduled {
	readonly fault: Fault;
	readonly from: number;
	remaining: number;
}

function matches({ fault, from, remaining }: Scheduled, request: CloudRequest): boolean {
	return (
		remaining > 0 &&
		request.time >= from &&
		request.time < from + (fault.seconds ?? math.huge) &&
		fault.service === request.service &&
		(fault.method ?? request.method) === request.method &&
		(fault.key ?? request.key) === request.key &&
		(fault.server?.context ?? request.server) === request.server
	);
}

export class Faults {
	private readonly scheduled = new Array<Scheduled>();

	public constructor(private readonly roll: () => number) {}

	public add(fault: Fault, now: number): () => void {
		const scheduled = { fault, from: now + (fault.after ?? 0), remaining: fault.times ?? math.huge };
		this.scheduled.push(scheduled);
		return () => (scheduled.remaining = 0);
	}

	public clear(): void {
		this.scheduled.clear();
	}

	/** The first fault that hits this request. */
	public take(request: CloudRequest): Fault | undefined {
		for (const scheduled of this.scheduled) {
			if (!matches(scheduled, request) || this.roll() >= (scheduled.fault.chance ?? 1)) continue;
			scheduled.remaining -= 1;
			return scheduled.fault;
		}
	}
}
