import { raise } from "../core/errors";
import { metaOf } from "../core/userdata";
import type { Node } from "./Node";

/** The key under which an instance's values hold its Node. No script can name it. */
export const OWNER = {};

/** The engine's side of an instance that a script handed over. */
export function nodeOf(instance: unknown): Node {
	const meta = typeIs(instance, "userdata") ? metaOf(instance) : undefined;
	if (!meta || meta.__type !== "Instance") raise(`Instance expected, got ${typeOf(instance)}`);
	return (meta.__index as Map<object, Node>).get(OWNER)!;
}

export function instancesOf(nodes: ReadonlyArray<Node>): Array<Instance> {
	return nodes.map((node) => node.instance);
}
