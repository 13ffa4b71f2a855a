import { raise } from "../core/errors";
import { type Args, countArgs } from "../core/varargs";
import type { Node } from "../instances/Node";
import { nodeOf } from "../instances/nodeOf";

/** A remote call's arguments, cut loose from the sender's tables. */
export interface Packet {
	readonly args: Args;
	/** What they cost on the wire, without the call's own overhead. */
	readonly bytes: number;
}

/** The first three were measured by the Squash project. The others are a type byte and the size of the data. */
const FIXED_BYTES: Record<string, number | undefined> = {
	number: 9,
	boolean: 2,
	nil: 1,
	Instance: 5,
	EnumItem: 5,
	Vector2: 9,
	CFrame: 20,
};
const OTHER_BYTES = 13;
const STRING_BYTES = 2;
const TABLE_BYTES = 2;
const KEY_BYTES = 1;
const BUFFER_BYTES = 3;

type Table = Map<unknown, unknown>;

function copy(value: unknown, mapInstance: (instance: Instance) => unknown, parents?: Set<object>): unknown {
	if (typeIs(value, "buffer")) return buffer.fromstring(buffer.tostring(value));
	if (typeIs(value, "function") || typeIs(value, "thread")) return undefined;
	if (typeIs(value, "Instance")) return mapInstance(value);
	if (!typeIs(value, "table")) return value;

	parents ??= new Set();
	if (parents.has(value)) raise("tables cannot be cyclic");
	parents.add(value);
	const result: Table = new Map();
	if (rawget(value, 1) !== undefined) {
		for (let at = 1; rawget(value, at) !== undefined; at++)
			result.set(at, copy(rawget(value, at), mapInstance, parents));
	} else {
		for (const [key, item] of pairs(value)) result.set(tostring(key), copy(item, mapInstance, parents));
	}
	parents.delete(value);
	return result;
}

function bytesOf(value: unknown): number {
	if (typeIs(value, "string")) return STRING_BYTES + value.size();
	if (typeIs(value, "buffer")) return BUFFER_BYTES + buffer.len(value);
	if (!typeIs(value, "table")) return FIXED_BYTES[typeOf(value)] ?? OTHER_BYTES;
	let bytes = TABLE_BYTES;
	for (const [key, item] of value as Table) {
		bytes += bytesOf(item) + (typeIs(key, "string") ? KEY_BYTES + key.size() : 0);
	}
	return bytes;
}

export function pack(sent: Args): Packet {
	const args = new Array<unknown>();
	let bytes = 0;
	for (const index of $range(0, countArgs(sent) - 1)) {
		args[index] = copy(sent[index], (instance) => instance);
		bytes += bytesOf(args[index]);
	}
	return { args, bytes };
}

/** The receiver's own copy, after `sender` if there is one. An instance that the receiver lacks becomes nil. */
export function unpackFor(packet: Packet, counterpart: (node: Node) => Node | undefined, sender?: Instance): Args {
	const args: Array<unknown> = [sender];
	const offset = sender ? 1 : 0;
	for (const index of $range(0, countArgs(packet.args) - 1)) {
		args[index + offset] = copy(packet.args[index], (instance) => counterpart(nodeOf(instance))?.instance);
	}
	return args;
}
