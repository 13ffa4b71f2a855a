import { expectType, raise } from "../core/errors";
import type { Node } from "../instances/Node";
import { cloudOf } from "./Cloud";
import type { Fault } from "./Faults";
import { type RequestKind, spend } from "./throttle";

const KEY_LIMIT = 50;
export const REJECTED = "502: API Services rejected the request with error InternalServerError";

/** Yields until the request is at a data store. A fault that it returns is one that strikes after a write. */
export function send(store: Node, method: string, key: string, kinds: Array<RequestKind>): Fault | undefined {
	const { context } = store;
	if (expectType(key, "string", method) === "") raise("101: Key name can't be empty");
	if (key.size() > KEY_LIMIT) raise(`102: Key name exceeds the ${KEY_LIMIT} character limit`);
	for (const kind of kinds) spend(context, kind);

	const service = store.isA("OrderedDataStore") ? "OrderedDataStore" : "DataStore";
	const fault = cloudOf(context.world).send(context, service, method, key);
	if (context.world.options.studio?.apiAccess === false) {
		raise("403: Can't write to DataStore from Studio because API access is not enabled");
	}
	if (fault?.effect === "error") raise(REJECTED);
	return fault;
}

export function callTransform(
	transform: Callback,
	value: unknown,
	keyInfo?: Instance,
): LuaTuple<[unknown, unknown, unknown]> {
	const thread = coroutine.create(transform);
	const [ok, result, userIds, metadata] = coroutine.resume(thread, value, keyInfo);
	if (!ok) raise(tostring(result));
	if (coroutine.status(thread) !== "dead") {
		coroutine.close(thread);
		raise("An UpdateAsync callback must not yield");
	}
	return $tuple(result, userIds, metadata);
}
