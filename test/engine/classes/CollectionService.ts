import { expectType } from "../core/errors";
import { defineClass } from "../instances/defineClass";
import { indexTag, setTag, taggedIn } from "../instances/metadata";
import type { Node } from "../instances/Node";
import { instancesOf, nodeOf } from "../instances/nodeOf";

const addTag = (node: Node, tag: string) => setTag(node, expectType(tag, "string", "AddTag"), true);
const removeTag = (node: Node, tag: string) => setTag(node, tag, false);
const hasTag = (node: Node, tag: string) => node.tags?.includes(tag) === true;
const getTags = (node: Node) => [...(node.tags ?? [])];

function reindex(node: Node): void {
	if (node.tags) for (const tag of node.tags) indexTag(node, tag, node.inGame);
}

defineClass("Instance", {
	methods: { AddTag: addTag, RemoveTag: removeTag, HasTag: hasTag, GetTags: getTags },
	onEnter: reindex,
	onExit: reindex,
});

defineClass("CollectionService", {
	methods: {
		AddTag: (_, instance: Instance, tag: string) => addTag(nodeOf(instance), tag),
		RemoveTag: (_, instance: Instance, tag: string) => removeTag(nodeOf(instance), tag),
		HasTag: (_, instance: Instance, tag: string) => hasTag(nodeOf(instance), tag),
		GetTags: (_, instance: Instance) => getTags(nodeOf(instance)),
		GetTagged: (node, tag: string) => instancesOf(taggedIn(node.context).get(tag) ?? []),
		GetInstanceAddedSignal: (node, tag: string) => node.signal(`+${tag}`).script(),
		GetInstanceRemovedSignal: (node, tag: string) => node.signal(`-${tag}`).script(),
	},
});
