import type { Context } from "../core/Context";
import { stateOf } from "../core/state";
import type { World } from "../scenario/World";
import { type CloudRequest, type CloudService, type Fault, Faults } from "./Faults";
import { copyJson } from "./json";

/** One version of a key. It is replaced by a write, never changed. */
export interface Entry {
	readonly value: unknown;
	readonly userIds: ReadonlyArray<number>;
	readonly metadata: object;
	readonly version: number;
	/** Milliseconds since 1970. */
	readonly createdTime: number;
	readonly updatedTime: number;
}

/** Roblox's web services: what outlives a server. */
export class Cloud {
	/** Seconds that a request takes, there and back. */
	public latency = 0.2;
	/** Every request that a server has sent, oldest first. */
	public readonly requests = new Array<CloudRequest>();
	private readonly entries = new Map<string, Entry>();
	private readonly watchers = new Map<string, (value: unknown) => void>();
	private readonly faults: Faults;

	public constructor(private readonly world: World) {
		const random = world.random.fork();
		this.faults = new Faults(() => random.next());
	}

	/** Schedules a fault, and returns a function that ends it. */
	public fail(fault: Fault): () => void {
		return this.faults.add(fault, this.world.now);
	}

	/** Ends every fault. */
	public heal(): void {
		this.faults.clear();
	}

	/** Shows every value that is stored under a key from now on. It must not be changed. */
	public watch(store: string, key: string, onWrite: (value: unknown) => void): void {
		this.watchers.set(`${store}\0${key}`, onWrite);
	}

	/** A copy of what a data store holds. */
	public read<T = unknown>(store: string, key: string): T | undefined {
		return copyJson(this.entry(store, key)?.value) as T | undefined;
	}

	/** Stores a copy at once, under the same rules as a script's write. */
	public write(
		store: string,
		key: string,
		value: unknown,
		userIds: ReadonlyArray<number> = [],
		metadata = {},
	): Entry {
		const before = this.entry(store, key);
		const now = math.floor(this.world.unixTime() * 1000);
		const entry = {
			value: copyJson(value),
			userIds: [...userIds],
			metadata: copyJson(metadata),
			version: (before?.version ?? 0) + 1,
			createdTime: before?.createdTime ?? now,
			updatedTime: now,
		};
		this.entries.set(`${store}\0${key}`, entry);
		this.watchers.get(`${store}\0${key}`)?.(entry.value);
		return entry;
	}

	public remove(store: string, key: string): void {
		this.entries.delete(`${store}\0${key}`);
	}

	/** The data stores that hold something, in order of name. */
	public storeNames(): Array<string> {
		const names = new Set<string>();
		for (const [address] of this.entries) names.add(address.split("\0")[0]);
		return [...names].sort();
	}

	public entry(store: string, key: string): Entry | undefined {
		return this.entries.get(`${store}\0${key}`);
	}

	/** Yields the calling script until its request has reached the service, and returns the fault that it meets. */
	public send(server: Context, service: CloudService, method: string, key: string): Fault | undefined {
		const request = { service, method, key, server, time: this.world.now };
		this.requests.push(request);
		const fault = this.faults.take(request);
		server.sleep(this.latency / 2 + (fault?.delay ?? 0));
		return fault && { effect: "error", ...fault };
	}

	/** Yields the calling script until the answer is back. */
	public receive(server: Context): void {
		server.sleep(this.latency / 2);
	}
}

export const cloudOf = stateOf((world: World) => new Cloud(world));
