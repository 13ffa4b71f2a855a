import type { Context } from "../core/Context";
import { raise, withStack } from "../core/errors";
import { lifecycle } from "../core/lifecycle";
import { stateOf } from "../core/state";
import { suspend } from "../core/varargs";
import { type Chunk, host } from "../host";
import type { Node } from "../instances/Node";
import { nodeOf } from "../instances/nodeOf";
import { globalsOf } from "./globals";

interface Module {
	/** The threads that wait for it, while it is loading. */
	waiting?: Array<thread>;
	failure?: string;
	exports?: unknown;
}

/** By a script's hidden properties, which all its copies share. */
const chunks = new Map<object, Chunk>();
const modulesOf = stateOf((_: Context) => new Map<Node, Module>());

/** Runs a script's source on the calling thread, and returns all that it returns. */
export function execute(owner: Node): unknown {
	const { hidden = {} } = owner;
	const globals = globalsOf(owner.context);
	const isSpec = owner.name().sub(-5) === ".spec";
	const chunk =
		chunks.get(hidden) ??
		host.compile((hidden.Source ?? "") as string, (hidden.path ?? owner.fullName()) as string, globals, isSpec);
	if (!isSpec) chunks.set(hidden, chunk);
	return chunk(globals, owner.instance, (target: unknown) =>
		requireModule(typeIs(target, "string") ? resolve(owner, target) : nodeOf(target)),
	);
}

function resolve(from: Node, path: string): Node {
	let at: Node | undefined;
	path.split("/").forEach((step, index) => {
		if (index > 0) at = step === ".." ? at?.parent : at?.findChild(step);
		else if (step === "@self") at = from;
		else if (step === "@game") at = from.context.game;
		else if (step === ".") at = from.parent;
		else if (step === "..") at = from.parent?.parent;
	});
	return at ?? raise(`could not resolve "${path}" from ${from.fullName()}`);
}

export function requireModule(node: Node): unknown {
	if (node.className !== "ModuleScript") raise("Attempted to call require with invalid argument(s).");
	const modules = modulesOf(node.context);
	let module = modules.get(node);
	if (!module) {
		const waiting = new Array<thread>();
		module = { waiting };
		modules.set(node, module);
		const [ok, result] = xpcall(() => [execute(node)], withStack);
		if (ok) module.exports = result[0];
		else module.failure = result;
		if (ok) lifecycle.moduleLoaded.run({ module: node, exports: module.exports });
		module.waiting = undefined;
		for (const thread of waiting) node.context.scheduler.defer(thread);
	} else if (module.waiting) {
		module.waiting.push(coroutine.running());
		suspend();
	}
	if (module.failure !== undefined) raise(module.failure);
	return module.exports;
}
