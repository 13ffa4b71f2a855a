import type { Context } from "../core/Context";
import { raise, withStack } from "../core/errors";
import { instantiate, placeBlueprint } from "../instances/blueprint";
import type { Node } from "../instances/Node";
import { nodeOf } from "../instances/nodeOf";
import { requireModule } from "../scripts/require";
import type { World } from "./World";

const RUN_TIMEOUT_SECONDS = 600;

/** What a scenario can do with a server and a client alike. Paths are dotted: "Workspace.Town". */
export abstract class Peer {
	public readonly world: World;
	public readonly game: DataModel;

	public constructor(public readonly context: Context) {
		this.world = context.world;
		this.game = context.game.as<DataModel>();
	}

	public isRunning(): boolean {
		return !this.context.scheduler.stopped;
	}

	public find<T extends Instance = Instance>(path: string): T | undefined {
		let at: Node | undefined;
		path.split(".").forEach((name, index) => (at = index === 0 ? this.root(name) : at?.findChild(name)));
		return at?.as<T>();
	}

	public get<T extends Instance = Instance>(path: string): T {
		return this.find<T>(path) ?? raise(`${this.context.name} has no ${path}`);
	}

	/** `Instance.new` on this side, where a scenario's own would make one of Lune's. */
	public create<K extends keyof CreatableInstances>(
		className: K,
		name: string,
		parent?: Instance,
	): CreatableInstances[K] {
		return this.context.create(className, { Name: name }, parent && nodeOf(parent)).as<CreatableInstances[K]>();
	}

	/** Calls `work` as a script of this side would. If it yields, the world runs until it is done. */
	public run<T>(work: () => T, timeout = RUN_TIMEOUT_SECONDS): T {
		const { scheduler } = this.context;
		if (!this.isRunning()) raise(`${this.context.name} has stopped`);
		let outcome: { ok: boolean; result: unknown } | undefined;
		scheduler.run(() => {
			const [ok, result] = xpcall(work, withStack);
			outcome = { ok, result };
		});
		scheduler.flush();
		const { ok, result } = this.world.waitUntil(() => outcome, `a call on ${this.context.name} to return`, timeout);
		return ok ? (result as T) : raise(result as string);
	}

	/** The exports of a ModuleScript: the very table that this side's scripts have. */
	public require<T>(module: string | Instance): T {
		const node = nodeOf(typeIs(module, "string") ? this.get(module) : module);
		return this.run(() => requireModule(node) as T);
	}

	/** Copies something that only the test place has, such as the bot, to under `parent`. */
	public copyFromTestPlace(path: string, parent: string): Instance {
		let blueprint = placeBlueprint("test");
		for (const name of path.split(".")) {
			blueprint =
				blueprint.children.find((it) => it.values.Name === name) ?? raise(`the test place has no ${path}`);
		}
		const node = instantiate(this.context, blueprint);
		node.setParent(nodeOf(this.get(parent)));
		return node.instance;
	}

	/** How many instances are in this side's DataModel. */
	public instanceCount(): number {
		return this.context.game.descendants().size();
	}

	protected root(name: string): Node | undefined {
		return this.context.game.findChild(name);
	}
}
