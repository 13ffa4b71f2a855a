import { expectType, notModelled, raise } from "../core/errors";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { cloudOf, type Entry } from "./Cloud";
import type { Fault } from "./Faults";
import { copyJson, jsonSize } from "./json";
import { type RequestKind, spend } from "./throttle";

const KEY_LIMIT = 50;
const VALUE_LIMIT = 4_194_304;
const CACHE_SECONDS = 4;
const REJECTED = "502: API Services rejected the request with error InternalServerError";

type Draft = Pick<Entry, "value" | "userIds" | "metadata">;
type Transform = (value: unknown, keyInfo: unknown) => unknown;

const cacheOf = stateOf((_store: Node) => new Map<string, { entry?: Entry; time: number }>());
const described = stateOf((_keyInfo: Node): { entry?: Entry } => ({}));

function remember(store: Node, key: string, entry: Entry | undefined): Entry | undefined {
	cacheOf(store).set(key, { entry, time: store.context.world.now });
	return entry;
}

function valueAndInfo({ context }: Node, entry: Entry | undefined): LuaTuple<[unknown, Instance | undefined]> {
	if (!entry) return $tuple(undefined, undefined);
	const keyInfo = context.create("DataStoreKeyInfo", {
		CreatedTime: entry.createdTime,
		UpdatedTime: entry.updatedTime,
		Version: tostring(entry.version),
	});
	described(keyInfo).entry = entry;
	return $tuple(copyJson(entry.value), keyInfo.instance);
}

function draft(value: unknown, userIds: unknown = [], metadata: unknown = {}): Draft {
	if (value === undefined) raise("103: Can't allow nil in DataStore");
	const copy = copyJson(value);
	if (jsonSize(copy) > VALUE_LIMIT) raise(`105: Serialized value exceeds ${VALUE_LIMIT} limit`);
	if (!typeIs(userIds, "table") || !(userIds as Array<defined>).every((id) => typeIs(id, "number") && id > 0)) {
		raise("513: Attribute userId format is invalid");
	}
	if (!typeIs(metadata, "table")) raise("513: Attribute metadata format is invalid");
	return { value: copy, userIds: [...(userIds as Array<number>)], metadata: copyJson(metadata) };
}

/** Yields until the request is at the store. A fault that it returns is one that strikes after a write. */
function send({ context }: Node, method: string, key: string, kinds: Array<RequestKind>): Fault | undefined {
	if (expectType(key, "string", method) === "") raise("101: Key name can't be empty");
	if (key.size() > KEY_LIMIT) raise(`102: Key name exceeds the ${KEY_LIMIT} character limit`);
	for (const kind of kinds) spend(context, kind);

	const fault = cloudOf(context.world).send(context, "DataStore", method, key);
	if (context.world.options.studio?.apiAccess === false) {
		raise("403: Can't write to DataStore from Studio because API access is not enabled");
	}
	if (fault?.effect === "error") raise(REJECTED);
	return fault;
}

function commit(store: Node, key: string, { value, userIds, metadata }: Draft, fault: Fault | undefined): Entry {
	const cloud = cloudOf(store.context.world);
	const entry = cloud.write(store.name(), key, value, userIds, metadata);
	cloud.receive(store.context);
	if (fault?.effect === "landed") raise(REJECTED);
	remember(store, key, entry);
	return entry;
}

function runTransform(store: Node, transform: Transform, entry: Entry | undefined): Draft | undefined {
	const thread = coroutine.create(transform);
	const [value, keyInfo] = valueAndInfo(store, entry);
	const [ok, result, userIds, metadata] = coroutine.resume(thread, value, keyInfo);
	if (!ok) raise(tostring(result));
	if (coroutine.status(thread) !== "dead") {
		coroutine.close(thread);
		raise("An UpdateAsync callback must not yield");
	}
	return result === undefined ? undefined : draft(result, userIds, metadata);
}

defineClass("GlobalDataStore", {
	methods: {
		GetAsync: (store, key: string, options?: Instance) => {
			if (options) notModelled("DataStoreGetOptions");
			const { context } = store;
			const cached = cacheOf(store).get(key);
			if (cached && context.world.now - cached.time < CACHE_SECONDS) return valueAndInfo(store, cached.entry);

			send(store, "GetAsync", key, ["StandardRead"]);
			const cloud = cloudOf(context.world);
			const entry = cloud.entry(store.name(), key);
			cloud.receive(context);
			return valueAndInfo(store, remember(store, key, entry));
		},

		SetAsync: (store, key: string, value: unknown, userIds?: unknown, options?: Instance) => {
			if (options) notModelled("DataStoreSetOptions");
			const written = draft(value, userIds);
			return tostring(commit(store, key, written, send(store, "SetAsync", key, ["StandardWrite"])).version);
		},

		UpdateAsync: (store, key: string, transform: Transform) => {
			expectType(transform, "function", "UpdateAsync");
			const fault = send(store, "UpdateAsync", key, ["StandardRead", "StandardWrite"]);
			const cloud = cloudOf(store.context.world);
			// Another server may write between the read and the write, and then the callback runs again.
			for (;;) {
				const read = cloud.entry(store.name(), key);
				cloud.receive(store.context);
				const written = runTransform(store, transform, read);
				if (!written) return valueAndInfo(store, undefined);
				store.context.sleep(cloud.latency / 2);
				if (cloud.entry(store.name(), key) !== read) continue;
				return valueAndInfo(store, commit(store, key, written, fault));
			}
		},
	},
});

defineClass("DataStoreKeyInfo", {
	methods: {
		GetUserIds: (keyInfo) => copyJson(described(keyInfo).entry?.userIds),
		GetMetadata: (keyInfo) => copyJson(described(keyInfo).entry?.metadata),
	},
});
