import type { Context } from "../core/Context";
import { copyValues } from "./access";
import { adopt } from "./hierarchy";
import { Node } from "./Node";
import { nodeOf } from "./nodeOf";

/** A property that points at another instance. */
export interface Ref {
	readonly holder: Node;
	readonly name: string;
	readonly target: Node;
}

/** Each is set only if there is one: even a nil takes a slot, and a ninth slot doubles the size of a Node. */
export function copyExtras({ hidden, attributes, tags }: Pick<Node, "hidden" | "attributes" | "tags">, to: Node): void {
	if (hidden) to.hidden = hidden;
	if (attributes) to.attributes = table.clone(attributes);
	if (tags) to.tags = tags;
}

/** Copies one Node, without children. Properties that point at instances are left unset, and added to `refs`. */
export function copyNode(original: Node, context: Context, refs: Array<Ref>): Node {
	const { properties } = original.info;
	const values = copyValues(original.values);
	let targets: Map<string, Node> | undefined;
	for (const [name, value] of pairs(values)) {
		const property = properties.get(name)!;
		const isKept = property.replicated || context === original.context;
		if (isKept && property.datatype !== "Ref") continue;
		if (isKept) (targets ??= new Map()).set(name, nodeOf(value));
		values[name] = undefined;
	}
	const holder = new Node(context, original.info, values);
	copyExtras(original, holder);
	if (targets) for (const [name, target] of targets) refs.push({ holder, name, target });
	return holder;
}

export function cloneTree(root: Node): Node {
	const copies = new Map<Node, Node>();
	const refs = new Array<Ref>();
	const build = (original: Node): Node => {
		const copy = copyNode(original, root.context, refs);
		copies.set(original, copy);
		for (const child of original.children) {
			if (rawget(child.values, "Archivable") !== false) adopt(copy, build(child));
		}
		return copy;
	};
	const clone = build(root);
	for (const { holder, name, target } of refs) holder.set(name, (copies.get(target) ?? target).instance);
	return clone;
}
