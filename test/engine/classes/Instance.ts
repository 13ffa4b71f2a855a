import { expectType, raise } from "../core/errors";
import { suspend } from "../core/varargs";
import { writeAsScript } from "../instances/access";
import { cloneTree } from "../instances/clone";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { instancesOf, nodeOf } from "../instances/nodeOf";

const INFINITE_YIELD_SECONDS = 5;

function findAncestor(node: Node, matches: (ancestor: Node) => boolean): Instance | undefined {
	const { parent } = node;
	return parent === undefined || matches(parent) ? parent?.instance : findAncestor(parent, matches);
}

function waitForChild(node: Node, name: string, timeout?: number): Instance | undefined {
	const present = node.findChild(expectType(name, "string", "WaitForChild"));
	if (present) return present.instance;

	const { context } = node;
	const thread = coroutine.running();
	const finish = (child?: Instance) => {
		connection.Disconnect();
		context.scheduler.resume(thread, [child]);
	};
	const connection = node.signal("ChildAdded").connect((child: Instance) => {
		if (child.Name === name) finish(child);
	});
	context.after(timeout ?? INFINITE_YIELD_SECONDS, () => {
		if (!connection.Connected || coroutine.status(thread) === "dead") return;
		if (timeout !== undefined) finish();
		else context.warn(`Infinite yield possible on '${node.fullName()}:WaitForChild("${name}")'`);
	});
	return suspend() as Instance | undefined;
}

function scriptProperty(node: Node, name: string) {
	const property = node.info.properties.get(name);
	return property?.readable ? property : raise(`${name} is not a valid property name.`);
}

function destroyAsScript(node: Node): void {
	if (node.parentLocked && !node.destroyed) raise(`The Parent property of ${node.name()} is locked`);
	node.destroy();
}

defineClass("Instance", {
	events: [
		"AncestryChanged",
		"Changed",
		"ChildAdded",
		"ChildRemoved",
		"DescendantAdded",
		"DescendantRemoving",
		"Destroying",
	],
	methods: {
		IsA: (node, className: string) => node.isA(className),
		GetFullName: (node) => node.fullName(),
		GetChildren: (node) => instancesOf(node.children),
		GetDescendants: (node) => instancesOf(node.descendants()),
		IsDescendantOf: (node, ancestor: Instance) => node.isDescendantOf(nodeOf(ancestor)),
		IsAncestorOf: (node, descendant: Instance) => nodeOf(descendant).isDescendantOf(node),
		WaitForChild: waitForChild,

		FindFirstChild: (node, name: string, recursive?: boolean) => {
			if (name === undefined) raise("Argument 1 missing or nil");
			const child = node.findChild(tostring(name));
			return (child ?? (recursive ? node.descendants().find((it) => it.name() === name) : undefined))?.instance;
		},
		FindFirstChildOfClass: (node, className: string) =>
			node.children.find((child) => child.className === className)?.instance,
		FindFirstChildWhichIsA: (node, className: string, recursive?: boolean) =>
			(recursive ? node.descendants() : node.children).find((it) => it.isA(className))?.instance,
		FindFirstAncestor: (node, name: string) => findAncestor(node, (it) => it.name() === name),
		FindFirstAncestorOfClass: (node, className: string) => findAncestor(node, (it) => it.className === className),
		FindFirstAncestorWhichIsA: (node, className: string) => node.findAncestorOfClass(className)?.instance,

		Clone: (node) => {
			if (node.info.tags.has("NotCreatable")) raise(`${node.className} cannot be cloned`);
			return node.get<boolean>("Archivable") ? cloneTree(node).instance : undefined;
		},
		Destroy: destroyAsScript,
		ClearAllChildren: (node) => [...node.children].forEach(destroyAsScript),

		GetPropertyChangedSignal: (node, name: string) => node.signal(`.${scriptProperty(node, name).name}`).script(),
		ResetPropertyToDefault: (node, name: string) => {
			const { derived, default: standard } = scriptProperty(node, name);
			const fresh = derived ? node.context.create(node.className).get(name) : standard;
			writeAsScript(node, name, name === "Name" ? node.className : fresh);
		},
	},
});
