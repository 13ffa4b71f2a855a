import { raise } from "../core/errors";
import { expand } from "../core/varargs";
import type { Side } from "../core/Context";
import { host } from "../host";
import { type ClassDefinition, definitionsOf, type Method } from "./defineClass";
import type { Node } from "./Node";
import { nodeOf } from "./nodeOf";
import { database, newProperty, type Property, reflectProperty } from "./properties";

const HOOKS = ["onAnyChange", "onCreate", "onParent", "onEnter", "onExit", "onDestroy"] as const;
type Hooks = { readonly [K in (typeof HOOKS)[number]]: Array<NonNullable<ClassDefinition[K]>> };

/** A class with all that it inherits: the reflection database and our definitions, merged on first use. */
export interface ClassInfo extends Hooks {
	readonly name: string;
	readonly ancestry: ReadonlySet<string>;
	readonly tags: ReadonlySet<string>;
	readonly properties: Map<string, Property>;
	/** What reads the same on every instance that has not set it: methods and defaults. */
	readonly shared: Map<string, unknown>;
	readonly events: Set<string>;
	readonly callbacks: Set<string>;
	readonly onConnect: Map<string, Array<(node: Node) => void>>;
}

const classes = new Map<string, ClassInfo>();

export function classInfo(className: string): ClassInfo {
	return classes.get(className) ?? describe(className);
}

export function isClass(className: string): boolean {
	return classes.has(className) || database.GetClass(className) !== undefined;
}

function describe(name: string): ClassInfo {
	if (!isClass(name)) raise(`${name} is not a class`);
	const lineage = new Array<string>();
	for (let at: string | undefined = name; at !== undefined; at = database.GetClass(at)!.Superclass) {
		lineage.unshift(at);
	}
	const info: ClassInfo = {
		name,
		ancestry: new Set(lineage),
		tags: new Set(database.GetClass(name)!.Tags),
		properties: new Map(),
		shared: new Map([["ClassName", name]]),
		events: new Set(),
		callbacks: new Set(),
		onConnect: new Map(),
		onAnyChange: [],
		onCreate: [],
		onParent: [],
		onEnter: [],
		onExit: [],
		onDestroy: [],
	};
	const fresh = host.roblox.Instance.new(name);
	for (const owner of lineage) {
		for (const [key, found] of database.GetClass(owner)!.Properties) {
			info.properties.set(key, reflectProperty(owner, key, found, fresh));
		}
	}
	for (const owner of lineage) definitionsOf(owner).forEach((definition) => apply(info, definition));
	for (const [key, property] of info.properties) {
		if (property.readable && !property.derived && property.default !== undefined) {
			info.shared.set(key, property.default);
		}
	}
	classes.set(name, info);
	return info;
}

function apply(info: ClassInfo, definition: ClassDefinition): void {
	const property = (name: string) => {
		if (!info.properties.has(name)) info.properties.set(name, newProperty(name));
		return info.properties.get(name)!;
	};
	const addMethods = (methods: Record<string, Method> = {}, side?: Side) => {
		for (const [name, method] of pairs(methods)) info.shared.set(name, bind(name, method as Callback, side));
	};

	addMethods(definition.methods);
	addMethods(definition.serverMethods, "server");
	addMethods(definition.clientMethods, "client");
	definition.events?.forEach((name) => info.events.add(name));
	definition.callbacks?.forEach((name) => info.callbacks.add(name));
	definition.notReplicated?.forEach((name) => (property(name).replicated = false));
	for (const [name, derived] of pairs(definition.derived ?? {})) {
		property(name).derived = derived;
		property(name).readable = true;
		property(name).writable = derived.set !== undefined;
		derived.from?.forEach((source) => property(source).dependents.push(name));
	}
	for (const [name, value] of pairs(definition.defaults ?? {})) property(name).default = value;
	for (const [name, hook] of pairs(definition.beforeWrite ?? {})) property(name).beforeWrite = hook;
	for (const [name, hook] of pairs(definition.onChange ?? {})) property(name).onChange.push(hook);
	for (const [name, hook] of pairs(definition.onConnect ?? {})) {
		info.onConnect.set(name, [...(info.onConnect.get(name) ?? []), hook]);
	}
	for (const key of HOOKS) {
		const hook = definition[key];
		if (hook) (info[key] as Array<Callback>).push(hook);
	}
}

/** Turns a method of a Node into one of an Instance. Only a variadic method pays for a list of its arguments. */
function bind(name: string, method: Callback, side: Side | undefined): Callback {
	const call = method as (...args: Array<unknown>) => unknown;
	const receiver = (instance: unknown) => {
		const node = nodeOf(instance);
		if (side !== undefined) node.context.requireSide(side, name);
		return node;
	};
	const [, isVariadic] = debug.info(method, "a");
	if (isVariadic) return (instance: unknown, ...args: Array<unknown>) => call(receiver(instance), expand(args));
	return (instance: unknown, a: unknown, b: unknown, c: unknown, d: unknown, e: unknown, f: unknown, g: unknown) =>
		call(receiver(instance), a, b, c, d, e, f, g);
}
