import { raise } from "../core/errors";
import { metaOf } from "../core/userdata";
import type { Node } from "./Node";

/** The engine's side of an instance that a script handed over. */
export function nodeOf(instance: unknown): Node {
	const meta = typeIs(instance, "userdata") ? metaOf(instance) : undefined;
	const node = meta ? meta.node : undefined;
	if (node === undefined) raise(`Instance expected, got ${typeOf(instance)}`);
	return node as Node;
}

export function instancesOf(nodes: ReadonlyArray<Node>): Array<Instance> {
	return nodes.map((node) => node.instance);
}
