import type { Context } from "../core/Context";
import { raise } from "../core/errors";
import { Signal } from "../core/Signal";
import { newInstance } from "./access";
import { destroy, reparent } from "./hierarchy";
import { nodeOf } from "./nodeOf";
import type { ClassInfo } from "./reflection";

export interface TreeObserver {
	propertyChanged(node: Node, name: string, value: unknown): void;
	attributeChanged(node: Node, name: string, value: unknown): void;
	tagChanged(node: Node, tag: string, isAdded: boolean): void;
	/** It has come into the DataModel, moved within it or left it. */
	moved(node: Node): void;
}

/** The engine's side of an instance. Scripts hold `instance`; `nodeOf` leads back. */
export class Node {
	public readonly instance: Instance;
	public readonly className: string;
	public readonly children = new Array<Node>();
	public inGame = false;
	public parent?: Node;
	public parentLocked?: boolean;
	public destroyed?: boolean;
	/** Stored properties that no script may read, such as Source. */
	public hidden?: Readonly<Record<string, unknown>>;
	public attributes?: Map<string, unknown>;
	public tags?: ReadonlyArray<string>;
	/** By event name; `.Name` for a property's changed signal, and `@Name` for an attribute's. */
	public signals?: Map<string, Signal>;
	public states?: Map<object, unknown>;
	private callbacks?: Map<string, Callback>;

	public constructor(
		public readonly context: Context,
		public readonly info: ClassInfo,
		/** The properties that have been set. The Node keeps this table. */
		public readonly values: Record<string, unknown> = {},
	) {
		this.className = info.name;
		values.Name ??= info.name;
		this.instance = newInstance(this, values);
		for (const hook of info.onCreate) hook(this);
	}

	/** The Instance, typed: `node.as<TextLabel>().Text`. */
	public as<T extends Instance>(): T {
		return this.instance as T;
	}

	public get<T = unknown>(name: string): T {
		return this.values[name] as T;
	}

	/** The Node that a property such as Adornee points at. */
	public ref(name: string): Node | undefined {
		const instance = this.values[name];
		return instance === undefined ? undefined : nodeOf(instance);
	}

	/** The engine's write: unchecked, so it can set what is read-only. It fires signals and replicates. */
	public set(name: string, value: unknown): void {
		const property = this.info.properties.get(name) ?? raise(`${this.className} has no property ${name}`);
		if (property.derived?.set) return property.derived.set(this, value as never);
		if ((rawget(this.values, name) ?? property.default) === value) return;
		rawset(this.values, name, value);
		if (property.replicated) this.context.observer?.propertyChanged(this, name, value);
		for (const hook of property.onChange) hook(this, value as never);
		for (const hook of this.info.onAnyChange) hook(this, name);
		if (!this.signals) return;
		this.notify(name);
		for (const dependent of property.dependents) this.notify(dependent);
	}

	/** Tells scripts that a property has changed. Call it for a derived property that has no `from`. */
	public notify(name: string): void {
		if (!this.signals) return;
		if (!this.isA("ValueBase")) this.listened("Changed")?.fire(name);
		this.listened(`.${name}`)?.fire();
	}

	public signal(key: string): Signal {
		const signals = (this.signals ??= new Map());
		let signal = signals.get(key);
		if (!signal) {
			const hooks = this.info.onConnect.get(key.sub(1, 1) === "." ? key.sub(2) : key);
			signal = new Signal(this.context, hooks && (() => hooks.forEach((hook) => hook(this))));
			signals.set(key, signal);
		}
		return signal;
	}

	/** The signal, if a script is connected to it. */
	public listened(key: string): Signal | undefined {
		const signal = this.signals?.get(key);
		return signal?.hasListeners() ? signal : undefined;
	}

	/** Arguments reach scripts as they are: pass `other.instance`, never a Node. */
	public fire(event: string, ...args: Array<unknown>): void {
		this.signals?.get(event)?.emit(args);
	}

	public callback(name: string): Callback | undefined {
		return this.callbacks?.get(name);
	}

	public setCallback(name: string, callback: Callback | undefined): void {
		(this.callbacks ??= new Map()).set(name, callback!);
		this.info.onConnect.get(name)?.forEach((hook) => hook(this));
	}

	public setParent(parent: Node | undefined): void {
		reparent(this, parent);
	}

	public reparentAsScript(parent: Instance | undefined): void {
		if (this.parentLocked && parent !== this.parent?.instance) {
			raise(`The Parent property of ${this.name()} is locked`);
		}
		reparent(this, parent && nodeOf(parent));
	}

	public destroy(): void {
		destroy(this);
	}

	public name(): string {
		return this.values.Name as string;
	}

	public fullName(): string {
		const { parent } = this;
		return parent && parent !== this.context.game ? `${parent.fullName()}.${this.name()}` : this.name();
	}

	public isA(className: string): boolean {
		return this.info.ancestry.has(className);
	}

	public isDescendantOf(ancestor: Node): boolean {
		return this.parent !== undefined && (this.parent === ancestor || this.parent.isDescendantOf(ancestor));
	}

	public findChild(name: string): Node | undefined {
		for (const child of this.children) if (child.values.Name === name) return child;
	}

	/** The first child of this class or of a subclass. */
	public findChildOfClass(className: string): Node | undefined {
		for (const child of this.children) if (child.info.ancestry.has(className)) return child;
	}

	public findAncestorOfClass(className: string): Node | undefined {
		const { parent } = this;
		return parent === undefined || parent.isA(className) ? parent : parent.findAncestorOfClass(className);
	}

	/** Parents before their children, appended to `into`. */
	public descendants(into = new Array<Node>()): Array<Node> {
		for (const child of this.children) {
			into.push(child);
			if (child.children[0] !== undefined) child.descendants(into);
		}
		return into;
	}
}
