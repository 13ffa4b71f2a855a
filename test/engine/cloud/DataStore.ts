import { expectType, notModelled, raise } from "../core/errors";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { cloudOf, type Entry } from "./Cloud";
import type { Fault } from "./Faults";
import { copyJson, jsonSize } from "./json";
import { callTransform, REJECTED, send } from "./storeRequest";

const VALUE_LIMIT = 4_194_304;
const CACHE_SECONDS = 4;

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

function commit(store: Node, key: string, { value, userIds, metadata }: Draft, fault: Fault | undefined): Entry {
	const cloud = cloudOf(store.context.world);
	const entry = cloud.write(store.name(), key, value, userIds, metadata);
	cloud.receive(store.context);
	if (fault?.effect === "landed") raise(REJECTED);
	remember(store, key, entry);
	return entry;
}

function runTransform(store: Node, transform: Transform, entry: Entry | undefined): Draft | undefined {
	const [value, keyInfo] = valueAndInfo(store, entry);
	const [result, userIds, metadata] = callTransform(transform, value, keyInfo);
	return result === undefined ? undefined : draft(result, userIds, metadata);
}

defineClass("DataStore", {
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

		RemoveAsync: (store, key: string) => {
			const fault = send(store, "RemoveAsync", key, ["StandardRemove"]);
			const cloud = cloudOf(store.context.world);
			const removed = cloud.entry(store.name(), key);
			cloud.remove(store.name(), key);
			cloud.receive(store.context);
			if (fault?.effect === "landed") raise(REJECTED);
			remember(store, key, undefined);
			return valueAndInfo(store, removed);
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
