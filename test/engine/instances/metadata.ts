import { stateOf } from "../core/state";
import type { Context } from "../core/Context";
import type { Node } from "./Node";

/** The tagged instances that are in the DataModel, in order of arrival. */
export const taggedIn = stateOf((_: Context) => new Map<string, Array<Node>>());

export function setAttribute(node: Node, name: string, value: unknown): void {
	const attributes = (node.attributes ??= new Map());
	if (attributes.get(name) === value) return;
	attributes.set(name, value);
	node.context.observer?.attributeChanged(node, name, value);
	node.fire("AttributeChanged", name);
	node.fire(`@${name}`);
}

export function setTag(node: Node, tag: string, isAdded: boolean): void {
	const tags = node.tags ?? [];
	if (tags.includes(tag) === isAdded) return;
	node.tags = isAdded ? [...tags, tag] : tags.filter((other) => other !== tag);
	node.context.observer?.tagChanged(node, tag, isAdded);
	if (node.inGame) indexTag(node, tag, isAdded);
}

export function indexTag(node: Node, tag: string, isPresent: boolean): void {
	const index = taggedIn(node.context);
	const tagged = index.get(tag) ?? [];
	index.set(tag, tagged);
	const position = tagged.indexOf(node);
	if ((position !== -1) === isPresent) return;
	if (isPresent) tagged.push(node);
	else tagged.remove(position);
	node.context.service("CollectionService").fire(`${isPresent ? "+" : "-"}${tag}`, node.instance);
}
