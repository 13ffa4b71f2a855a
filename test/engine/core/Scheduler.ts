import { withStack } from "./errors";
import type { Profiler } from "./Profiler";
import { Queue } from "./Queue";
import { type Args, expand, suspend } from "./varargs";

/** A function that runs when it is still wanted: a connection's handler. */
export interface Handler {
	readonly callback: Callback;
	cancelled: boolean;
}

interface Timer {
	readonly thread: thread;
	/** Left out by a wait, which is resumed with the time that has passed. */
	readonly args?: Args;
	readonly since: number;
}

/** Roblox drops deferred work that keeps deferring more. */
const MAX_DEFER_DEPTH = 80;
/** Frame times are sums of fractions; without this, a wait of exactly n frames could take n + 1. */
const ROUNDING = 1e-7;

/** The threads of one context: what stands behind `task` and behind every signal. */
export class Scheduler {
	public stopped = false;
	private readonly timers = new Queue<Timer>();
	private deferred = new Array<thread | Handler>();
	private deferredArgs = new Array<Args>();
	private idleWorker?: thread;
	private flushing = false;

	public constructor(
		private readonly clock: { readonly now: number; readonly profiler?: Profiler },
		private readonly report: (message: string) => void,
	) {}

	/** A thread that has not started, and whose error is reported with its stack. */
	public thread(work: Callback | thread): thread {
		if (typeIs(work, "thread")) return work;
		const thread = coroutine.create((...args: Array<unknown>) => this.guard(work, args));
		this.clock.profiler?.origins.set(thread, work);
		return thread;
	}

	public resume(thread: thread, args: Args = []): void {
		if (this.stopped || coroutine.status(thread) === "dead") return;
		const profiler = this.profile(thread);
		const [ok, problem] = coroutine.resume(thread, expand(args));
		profiler?.exit();
		if (!ok) this.report(tostring(problem));
	}

	/** Runs a function at once, on a thread that is reused if the function does not yield. */
	public run(callback: Callback, args: Args = []): void {
		if (this.stopped) return;
		const idle = this.idleWorker;
		const worker = idle && coroutine.status(idle) === "suspended" ? idle : this.newWorker();
		this.idleWorker = undefined;
		const profiler = this.profile(callback);
		coroutine.resume(worker, callback, args);
		profiler?.exit();
	}

	public defer(work: thread | Handler, args: Args = []): void {
		this.deferred.push(work);
		this.deferredArgs.push(args);
	}

	public delay(seconds: number, thread: thread, args?: Args): void {
		const { now } = this.clock;
		// Never in the frame that asked, however short the wait.
		this.timers.push(now + math.max(seconds - ROUNDING, ROUNDING), { thread, args, since: now });
	}

	/** Yields the running thread until the first frame after `seconds`, and returns the time that has passed. */
	public wait(seconds: number): number {
		this.delay(seconds, coroutine.running());
		return suspend() as number;
	}

	public resumeDueThreads(): void {
		const { timers } = this;
		const { now } = this.clock;
		while (timers.nextTime <= now) {
			const timer = timers.pop();
			this.resume(timer.thread, timer.args ?? [now - timer.since]);
			this.flush();
		}
	}

	/** A resumption point: runs what was deferred, and what that defers in turn. */
	public flush(): void {
		if (this.deferred[0] === undefined || this.flushing) return;
		this.flushing = true;
		for (let depth = 1; this.deferred[0] !== undefined; depth++) {
			const { deferred, deferredArgs } = this;
			this.deferred = [];
			this.deferredArgs = [];
			if (depth > MAX_DEFER_DEPTH) {
				this.report(`Maximum re-entrancy depth (${MAX_DEFER_DEPTH}) exceeded`);
				break;
			}
			deferred.forEach((work, index) => {
				if (typeIs(work, "thread")) this.resume(work, deferredArgs[index]);
				else if (!work.cancelled) this.run(work.callback, deferredArgs[index]);
			});
		}
		this.flushing = false;
	}

	/** Starts timing `work` if handlers are being timed, and returns the profiler to `exit`. */
	public profile(work: Callback | thread): Profiler | undefined {
		const { profiler } = this.clock;
		if (!profiler?.timesHandlers) return undefined;
		profiler.enter(work);
		return profiler;
	}

	private guard(callback: Callback, args: Args): void {
		const [ok, problem] = xpcall(callback as (args: unknown) => unknown, withStack, expand(args));
		if (!ok) this.report(problem);
	}

	private newWorker(): thread {
		const serve = (callback?: unknown, args?: unknown) => {
			this.guard(callback as Callback, args as Args);
			this.idleWorker = coroutine.running();
		};
		const worker = coroutine.create(() => {
			for (;;) serve(suspend());
		});
		coroutine.resume(worker);
		return worker;
	}
}
