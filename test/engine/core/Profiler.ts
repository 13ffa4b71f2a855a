import type { Context } from "./Context";

const MAX_DEPTH = 12;

function placeOf(work: Callback | thread): string {
	if (typeIs(work, "function")) {
		const [source, line] = debug.info(work, "sl");
		return `${source}:${line}`;
	}
	for (const level of $range(1, MAX_DEPTH)) {
		const [source, line] = debug.info(work, level, "sl");
		if (source === undefined) break;
		if (source.find("Tests.engine", 1, true)[0] === undefined && source !== "[C]") return `${source}:${line}`;
	}
	return "a thread of the engine";
}

/** Real time, as opposed to the world's: how long frames take, and in which handlers. Set `world.profiler`. */
export class Profiler {
	/** Seconds, for each frame of each context. */
	public readonly frames = new Map<Context, Array<number>>();
	/** The function of each thread that has yet to start. */
	public readonly origins = new WeakMap<thread, Callback>();
	/** Seconds in each handler, hook and thread, less those in what it started. */
	private readonly ownSeconds = new Map<string, number>();
	private readonly stack = new Array<string>();
	private since = 0;

	/** Timing handlers slows frames down, so it is a choice. */
	public constructor(public readonly timesHandlers = false) {}

	public addFrame(context: Context, seconds: number): void {
		if (!this.frames.has(context)) this.frames.set(context, []);
		this.frames.get(context)!.push(seconds);
	}

	public enter(work: Callback | thread): void {
		this.charge();
		const origin = typeIs(work, "thread") ? this.origins.get(work) : undefined;
		if (origin) this.origins.delete(work as thread);
		this.stack.push(placeOf(origin ?? work));
		this.since = os.clock();
	}

	/** What `debug.profilebegin` starts. */
	public enterLabel(label: string): void {
		this.charge();
		this.stack.push(label);
	}

	public exit(): void {
		this.charge();
		this.stack.pop();
	}

	/** The costliest places, one a line. */
	public report(count: number): string {
		return [...this.ownSeconds]
			.sort((a, b) => a[1] > b[1])
			.filter((_, index) => index < count)
			.map(([place, seconds]) => "%8.1f ms  %s".format(seconds * 1000, place))
			.join("\n");
	}

	private charge(): void {
		const now = os.clock();
		const place = this.stack[this.stack.size() - 1];
		if (place !== undefined) this.ownSeconds.set(place, (this.ownSeconds.get(place) ?? 0) + now - this.since);
		this.since = now;
	}
}
