import { host, type LuneInstance } from "../host";
import { copyValues } from "./access";
import type { Node } from "./Node";
import { nodeOf } from "./nodeOf";

/** Turns our instances into Lune's, which can be written to a file. `finish` joins them up. */
export class Exporter {
	private readonly exported = new Map<Node, LuneInstance>();
	private readonly refs = new Array<[LuneInstance, string, Node]>();

	/** `include` may leave out an instance, with all that is under it. */
	public constructor(private readonly include: (node: Node) => boolean = () => true) {}

	public tree(node: Node): LuneInstance {
		return this.into(node, host.roblox.Instance.new(node.className));
	}

	/** Writes a Node's properties and children to an instance that exists already, such as a service. */
	public into(node: Node, target: LuneInstance): LuneInstance {
		this.exported.set(node, target);
		const values: Record<string, unknown> = { ...node.hidden, ...copyValues(node.values) };
		for (const [name, value] of pairs(values)) {
			const property = node.info.properties.get(name);
			if (!property?.saved) continue;
			if (property.datatype === "Ref") this.refs.push([target, name, nodeOf(value)]);
			else target[name] = value;
		}
		// Unless told otherwise, Studio takes a model for one from before pivots, and works its pivot out afresh.
		if (node.className === "Model") target.NeedsPivotMigration = false;
		node.attributes?.forEach((value, name) => target.SetAttribute(name, value as AttributeValue));
		node.tags?.forEach((tag) => target.AddTag(tag));
		this.children(node, target);
		return target;
	}

	public children(node: Node, target: LuneInstance): void {
		for (const child of node.children) if (this.include(child)) this.tree(child).Parent = target;
	}

	/** Call last. A property that points at something that was not exported stays nil. */
	public finish(): void {
		for (const [holder, name, target] of this.refs) {
			if (this.exported.has(target)) holder[name] = this.exported.get(target);
		}
	}
}

export function exportTree(root: Node): LuneInstance {
	const exporter = new Exporter();
	const exported = exporter.tree(root);
	exporter.finish();
	return exported;
}
