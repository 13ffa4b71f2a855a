import type { Profiler } from "../core/Profiler";
import { Queue } from "../core/Queue";
import { Rng } from "../core/Rng";
import { Log } from "./Log";
import type { ServerOptions, WorldOptions } from "./options";
import { Server } from "./Server";

/** Wednesday 2 September 2026, noon UTC: far from the turn of a day or a week. */
const DEFAULT_START_TIME = 1_788_350_400;
const FIRST_USER_ID = 1001;
const POLL_SECONDS = 1 / 60;

/** Everything that exists in one run: virtual time, the servers, and the cloud that outlives them. */
export class World {
	/** Virtual seconds since the world began. */
	public now = 0;
	public readonly random: Rng;
	public readonly log: Log;
	/** Every server that has started, running or not. */
	public readonly servers = new Array<Server>();
	public profiler?: Profiler;
	public states?: Map<object, unknown>;
	private readonly queue = new Queue<() => void>();
	private readonly names = new Array<string>();
	private epoch: number;

	public constructor(public readonly options: WorldOptions = {}) {
		const seed = options.seed ?? 1;
		this.random = new Rng(seed);
		this.log = new Log(options.echo ?? false);
		this.epoch = options.startTime ?? DEFAULT_START_TIME;
		// Giving each context a `math` of its own would cost every script Luau's fast built-in calls.
		math.randomseed(seed);
	}

	public startServer(options: ServerOptions = {}): Server {
		const server = new Server(this, options);
		this.servers.push(server);
		server.start();
		return server;
	}

	/** Runs everything for this many virtual seconds, and returns. */
	public wait(seconds: number): void {
		const { queue } = this;
		const finish = this.now + seconds;
		while (queue.nextTime <= finish) {
			this.now = queue.nextTime;
			queue.pop()();
		}
		this.now = finish;
	}

	/** Runs until `check` gives something other than nil or false, and returns that. */
	public waitUntil<T>(check: () => T | undefined | false, what = "a condition", timeout = 30): T {
		const deadline = this.now + timeout;
		for (;;) {
			const result = check();
			if (result !== undefined && result !== false) return result;
			if (this.now >= deadline) error(`waited ${timeout} s for ${what}`, 2);
			this.wait(POLL_SECONDS);
		}
	}

	/** Calls `callback` later, outside every context. It must not yield. */
	public after(seconds: number, callback: () => void): void {
		this.queue.push(this.now + seconds, callback);
	}

	/** Seconds since 1970. */
	public unixTime(): number {
		return this.epoch + this.now;
	}

	/** Moves every wall clock, forwards or back, without running anything. */
	public shiftClock(seconds: number): void {
		this.epoch += seconds;
	}

	/** The id that a player of this name has, or will have, on every server. */
	public userIdOf(name: string): number {
		if (!this.names.includes(name)) this.names.push(name);
		const index = this.names.indexOf(name);
		return this.options.studio ? -1 - index : FIRST_USER_ID + index;
	}

	/** The name of a player who has been given an id. */
	public nameOf(userId: number): string | undefined {
		return this.names[this.options.studio ? -1 - userId : userId - FIRST_USER_ID];
	}

	public unusedName(): string {
		return `Player${this.names.size() + 1}`;
	}
}
