import { raise } from "../core/errors";
import type { Node } from "./Node";

/** Moves a Node, firing what Roblox fires. */
export function reparent(node: Node, parent: Node | undefined): void {
	const old = node.parent;
	if (old === parent) return;
	if (parent && (parent === node || parent.isDescendantOf(node))) {
		raise(`Attempt to set parent of ${node.fullName()} to ${parent.fullName()} would result in circular reference`);
	}
	const subtree = node.descendants([node]);
	const wasInGame = node.inGame;
	const isInGame = parent?.inGame === true;

	tellAncestors(old, parent, "DescendantRemoving", subtree);
	old?.children.remove(old.children.indexOf(node));
	parent?.children.push(node);
	node.parent = parent;
	rawset(node.values, "Parent", parent?.instance);
	if (wasInGame || isInGame) {
		for (const member of subtree) member.inGame = isInGame;
		node.context.observer?.moved(node);
	}
	if (wasInGame) for (const member of subtree) for (const hook of member.info.onExit) hook(member);
	if (isInGame) for (const member of subtree) for (const hook of member.info.onEnter) hook(member);
	for (const hook of node.info.onParent) hook(node, old);

	old?.listened("ChildRemoved")?.fire(node.instance);
	parent?.listened("ChildAdded")?.fire(node.instance);
	tellAncestors(parent, old, "DescendantAdded", subtree);
	for (const member of subtree) member.listened("AncestryChanged")?.fire(node.instance, parent?.instance);
	node.notify("Parent");
}

/** A quicker `reparent` for a tree that is being put together, which no script has seen. */
export function adopt(parent: Node, child: Node): void {
	parent.children.push(child);
	child.parent = parent;
	rawset(child.values, "Parent", parent.instance);
	for (const hook of child.info.onParent) hook(child, undefined);
}

/** Fires on `from` and its ancestors, short of those that hold `other` too and so keep the subtree. */
function tellAncestors(from: Node | undefined, other: Node | undefined, event: string, subtree: Array<Node>): void {
	for (let at = from; at !== undefined; at = at.parent) {
		const signal = at.listened(event);
		if (!signal || at === other || other?.isDescendantOf(at)) continue;
		for (const member of subtree) signal.fire(member.instance);
	}
}

export function destroy(node: Node): void {
	if (node.destroyed) return;
	node.destroyed = true;
	node.listened("Destroying")?.fire();
	reparent(node, undefined);
	node.parentLocked = true;
	for (const hook of node.info.onDestroy) hook(node);
	node.signals?.forEach((signal) => signal.disconnectAll());
	for (const child of [...node.children]) destroy(child);
}
