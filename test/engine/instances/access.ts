import { notModelled, raise } from "../core/errors";
import { metaOf, newUserdata } from "../core/userdata";
import type { Node } from "./Node";
import { nodeOf, OWNER } from "./nodeOf";

/** What a script sees of a Node. A stored property is read straight from `values`, with no call in between. */

function notAMember(node: Node, key: unknown): never {
	raise(`${key} is not a valid member of ${node.className} "${node.fullName()}"`);
}

function readUnset(values: object, key: string): unknown {
	const node = (values as Map<object, Node>).get(OWNER)!;
	const { info } = node;
	const common = info.shared.get(key);
	if (common !== undefined) return common;

	const property = info.properties.get(key);
	if (property?.readable) {
		if (property.derived) return property.derived.get(node);
		if (property.datatype === "Ref" || property.saved) return undefined;
		notModelled(`${node.className}.${key}`);
	}
	if (info.events.has(key)) return node.signal(key).script();
	if (info.callbacks.has(key)) raise(`${key} is a callback member of ${node.className}; it can only be set`);
	return (node.findChild(key) ?? notAMember(node, key)).instance;
}

/** A script's write: checked as Roblox checks it. */
export function writeAsScript(node: Node, key: string, written: unknown): void {
	const property = node.info.properties.get(key);
	if (!property?.readable) {
		if (!node.info.callbacks.has(key)) notAMember(node, key);
		if (written !== undefined && !typeIs(written, "function")) raise(`${key} must be a function`);
		node.setCallback(key, written);
		return;
	}
	if (!property.writable) raise(`Unable to assign property ${key}. Property is read only`);
	let value = property.coerce(written);
	if (property.beforeWrite) value = property.beforeWrite(node, value as never);
	if (key === "Parent") node.reparentAsScript(value as Instance | undefined);
	else node.set(key, value);
}

const VALUES_META = { __index: readUnset } as LuaMetatable<object>;
const write = (instance: unknown, key: string, value: unknown) => writeAsScript(nodeOf(instance), key, value);
const show = (instance: Instance) => instance.Name;

export function newInstance(node: Node, values: object): Instance {
	(values as Map<object, Node>).set(OWNER, node);
	setmetatable(values, VALUES_META);
	const instance = newUserdata<Instance>();
	const meta = metaOf(instance);
	meta.__index = values;
	meta.__newindex = write;
	meta.__tostring = show;
	meta.__type = "Instance";
	return instance;
}

/** A plain copy of the properties that have been set, without Parent. */
export function copyValues(values: object): Record<string, unknown> {
	const copy = setmetatable(table.clone(values), undefined as never) as Map<unknown, unknown>;
	copy.delete(OWNER);
	copy.delete("Parent");
	return copy as unknown as Record<string, unknown>;
}
