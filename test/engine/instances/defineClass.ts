import type { Node } from "./Node";

/** Write methods as arrow functions. They get the Node, then the script's arguments, where instances are Instances. */
export type Method = (node: Node, ...args: Array<never>) => unknown;

/** A property that is worked out on each read, or one that the reflection database does not have. */
export interface DerivedProperty {
	readonly get: (node: Node) => unknown;
	/** Gets a value whose type has been checked. Without it, the property is read-only. */
	readonly set?: (node: Node, value: never) => void;
	/** Stored properties whose change is also a change of this one. */
	readonly from?: ReadonlyArray<string>;
}

/** What the engine adds to a class of the reflection database. Subclasses inherit all of it. */
export interface ClassDefinition {
	readonly methods?: Record<string, Method>;
	readonly serverMethods?: Record<string, Method>;
	readonly clientMethods?: Record<string, Method>;
	/** Fire one with `node.fire(name, ...)`. */
	readonly events?: ReadonlyArray<string>;
	/** Functions that scripts assign and cannot read, such as ProcessReceipt. Find one with `node.callback(name)`. */
	readonly callbacks?: ReadonlyArray<string>;
	readonly derived?: Record<string, DerivedProperty>;
	/** Starting values. A read-only property needs one, or a `node.set`, before it can be read. */
	readonly defaults?: Record<string, unknown>;
	/** Sees a script's write before it is stored, and returns the value to store. It may clamp it, or throw. */
	readonly beforeWrite?: Record<string, (node: Node, value: never) => unknown>;
	/** After one property changes, whoever changed it: a script, the engine or replication. */
	readonly onChange?: Record<string, (node: Node, value: never) => void>;
	/** A script has connected to this event, or to this property's changed signal. */
	readonly onConnect?: Record<string, (node: Node) => void>;
	/** Properties that each side keeps to itself. */
	readonly notReplicated?: ReadonlyArray<string>;

	readonly onAnyChange?: (node: Node, property: string) => void;
	/** It has its starting values, and neither parent nor children. */
	readonly onCreate?: (node: Node) => void;
	/** Its own Parent has changed. */
	readonly onParent?: (node: Node, oldParent: Node | undefined) => void;
	/** It has come into the DataModel, or it or an ancestor has moved within it. */
	readonly onEnter?: (node: Node) => void;
	/** It has left the DataModel, or is moving within it, in which case `onEnter` follows. */
	readonly onExit?: (node: Node) => void;
	readonly onDestroy?: (node: Node) => void;
}

const definitions = new Map<string, Array<ClassDefinition>>();

/** Adds members to a class or service. Several files may add to one class; import each in `classes/index.ts`. */
export function defineClass(className: string, definition: ClassDefinition): void {
	definitions.set(className, [...definitionsOf(className), definition]);
}

export function definitionsOf(className: string): ReadonlyArray<ClassDefinition> {
	return definitions.get(className) ?? [];
}
