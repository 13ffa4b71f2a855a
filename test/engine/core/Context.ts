import { classInfo } from "../instances/reflection";
import { Node, type TreeObserver } from "../instances/Node";
import type { Link } from "../network/Link";
import type { JoinOptions } from "../scenario/options";
import type { World } from "../scenario/World";
import { raise } from "./errors";
import { lifecycle } from "./lifecycle";
import type { Rng } from "./Rng";
import { Scheduler } from "./Scheduler";

export type Side = "server" | "client";

/** The steps of a frame, in order. Waiting threads resume between `postSimulation` and `heartbeat`. */
const PHASES = [
	"receive",
	"input",
	"renderStep",
	"preRender",
	"preAnimation",
	"preSimulation",
	"simulation",
	"postSimulation",
	"threads",
	"heartbeat",
	"replicate",
] as const;

export type Phase = (typeof PHASES)[number];

interface FrameHook {
	readonly order: number;
	readonly run: (deltaTime: number) => void;
}

/** One server or one client: a DataModel, its threads and its frames. */
export class Context {
	public readonly scheduler: Scheduler;
	public readonly game: Node;
	public readonly random: Rng;
	public readonly startedAt: number;
	public states?: Map<object, unknown>;
	/** Told of every change to this context's instances. */
	public observer?: TreeObserver;
	/** On a client: its connection to the server, and how its player joined. */
	public link?: Link;
	public joinOptions: JoinOptions = {};
	/** On a server: the connection of each player, in order of joining. */
	public readonly links = new Array<Link>();
	public deferSignals = true;
	/** Seconds by which this machine's wall clock is wrong. */
	public clockOffset = 0;
	public connectionCount = 0;
	private hooks: ReadonlyArray<FrameHook> = [];
	private readonly services = new Map<string, Node>();

	public constructor(
		public readonly world: World,
		public readonly side: Side,
		public readonly name: string,
		public frameRate: number,
	) {
		this.random = world.random.fork();
		this.startedAt = world.now;
		this.scheduler = new Scheduler(world, (message) => world.log.add("error", this, message));
		this.game = this.create("DataModel");
		this.game.inGame = true;
		this.onFrame("threads", () => this.scheduler.resumeDueThreads());
		this.startFrames();
	}

	/** Makes an instance of any class, even one that scripts cannot create. */
	public create(className: string, values?: Record<string, unknown>, parent?: Node): Node {
		const node = new Node(this, classInfo(className), values);
		if (parent) node.setParent(parent);
		return node;
	}

	/** A service, made on first use. */
	public service(className: string): Node {
		let service = this.services.get(className) ?? this.game.findChildOfClass(className);
		service ??= this.create(className, undefined, this.game);
		service.parentLocked = true;
		this.services.set(className, service);
		return service;
	}

	/** Runs `run` in every frame, until the returned function is called. Hook only while there is work to do. */
	public onFrame(phase: Phase, run: (deltaTime: number) => void): () => void {
		const hook = { order: PHASES.indexOf(phase), run };
		const hooks = [...this.hooks];
		const later = hooks.findIndex((other) => other.order > hook.order);
		hooks.insert(later === -1 ? hooks.size() : later, hook);
		this.hooks = hooks;
		return () => (this.hooks = this.hooks.filter((other) => other !== hook));
	}

	/** Yields the calling script, as a web call does. */
	public sleep(seconds: number): void {
		this.scheduler.wait(seconds);
	}

	/** Calls `callback` on a thread of this context in the first frame after `seconds`, unless it has stopped. */
	public after(seconds: number, callback: () => void): void {
		this.scheduler.delay(seconds, this.scheduler.thread(callback), []);
	}

	/** Seconds since 1970, by this machine's clock. */
	public unixTime(): number {
		return this.world.unixTime() + this.clockOffset;
	}

	public warn(message: string): void {
		this.world.log.add("warning", this, message);
	}

	public requireSide(side: Side, what: string): void {
		if (this.side !== side) raise(`${what} can only be used on the ${side}`);
	}

	public stop(): void {
		if (this.scheduler.stopped) return;
		this.scheduler.stopped = true;
		lifecycle.contextStopped.run(this);
	}

	private startFrames(): void {
		const { world, scheduler } = this;
		let lastFrame = world.now;
		const frame = () => {
			if (scheduler.stopped) return;
			const deltaTime = world.now - lastFrame;
			lastFrame = world.now;
			world.after(1 / this.frameRate, frame);
			const startedAt = world.profiler && os.clock();
			scheduler.flush();
			for (const hook of this.hooks) {
				const profiler = world.profiler && scheduler.profile(hook.run);
				hook.run(deltaTime);
				scheduler.flush();
				profiler?.exit();
			}
			if (startedAt !== undefined) world.profiler?.addFrame(this, os.clock() - startedAt);
		};
		world.after(1 / this.frameRate, frame);
	}
}
