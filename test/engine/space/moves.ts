import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";

type Watcher = (part: Node) => void;

const watchersOf = stateOf((_: Node) => new Array<Watcher>());

/** Calls `watcher` whenever a part moves or is resized. Parts that nobody watches move at almost no cost. */
export function watchMoves(part: Node, watcher: Watcher): void {
	const watchers = watchersOf(part);
	if (!watchers.includes(watcher)) watchers.push(watcher);
}

function tellWatchers(part: Node): void {
	if (part.states !== undefined) for (const watcher of watchersOf(part)) watcher(part);
}

export function isInWorkspace(node: Node): boolean {
	return node.inGame && node.isDescendantOf(node.context.service("Workspace"));
}

defineClass("BasePart", { onChange: { CFrame: tellWatchers, Size: tellWatchers } });
