import { expectType, notModelled, raise } from "../core/errors";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { cloudOf } from "./Cloud";
import { copyJson } from "./json";
import { type Memory, memoryOf } from "./Memory";

const KEY_LIMIT = 128;
const RANGE_LIMIT = 200;
const LONGEST_LIFE_SECONDS = 3_888_000;

interface Bound {
	readonly key?: string;
	readonly sortKey?: unknown;
}

function checkKey(key: string, method: string): void {
	const length = expectType(key, "string", method).size();
	if (length === 0 || length > KEY_LIMIT) raise(`InvalidRequest: A key has 1 to ${KEY_LIMIT} characters.`);
}

function numeric(sortKey: unknown): number {
	return typeIs(sortKey, "number") ? sortKey : notModelled("A sort key that is not a number");
}

function boundOf(bound: Bound | undefined, otherwise: number): number {
	if (bound?.key !== undefined) notModelled("A bound by key");
	return bound ? numeric(bound.sortKey) : otherwise;
}

function spend(memory: Memory, units: number): void {
	if (!memory.units.trySpend(units)) raise("TotalRequestsOverLimit: Exceeds universe-level request unit limit.");
}

/** Yields there and back. `work` runs at the service, once the request's first unit is paid. */
function request<T>(map: Node, method: string, work: (memory: Memory) => T): T {
	const { context } = map;
	const cloud = cloudOf(context.world);
	const fault = cloud.send(context, "MemoryStore", method, map.name());
	if (context.world.options.studio?.apiAccess === false) raise("AccessDenied: Unauthorized to access game data.");
	if (fault?.effect === "error") raise("InternalError: Internal error.");
	spend(memoryOf(context.world), 1);
	const result = work(memoryOf(context.world));
	cloud.receive(context);
	if (fault?.effect === "landed") raise("InternalError: Internal error.");
	return result;
}

defineClass("MemoryStoreService", {
	serverMethods: {
		GetSortedMap: ({ context }, name: string) =>
			context.create("MemoryStoreSortedMap", { Name: expectType(name, "string", "GetSortedMap") }).instance,
	},
});

defineClass("MemoryStoreSortedMap", {
	methods: {
		SetAsync: (map, key: string, value: unknown, seconds: number, sortKey: unknown) => {
			checkKey(key, "SetAsync");
			if (!(seconds % 1 === 0 && seconds >= 0 && seconds <= LONGEST_LIFE_SECONDS)) {
				raise("InvalidExpirationTime: The field 'expiration' time must be between 0 and 3,888,000.");
			}
			return request(map, "SetAsync", (memory) => memory.set(map.name(), key, value, seconds, numeric(sortKey)));
		},

		RemoveAsync: (map, key: string) => {
			checkKey(key, "RemoveAsync");
			request(map, "RemoveAsync", (memory) => memory.remove(map.name(), key));
		},

		GetRangeAsync: (map, direction: Enum.SortDirection, count: number, lower?: Bound, upper?: Bound) => {
			if (direction.Name !== "Ascending") notModelled("A descending range");
			if (!(count >= 1 && count <= RANGE_LIMIT)) raise(`InvalidRequest: count must be 1 to ${RANGE_LIMIT}.`);
			const [low, high] = [boundOf(lower, -math.huge), boundOf(upper, math.huge)];
			return request(map, "GetRangeAsync", (memory) => {
				const items = memory
					.items(map.name())
					.filter(({ sortKey }) => sortKey > low && sortKey < high)
					.filter((_, index) => index < count);
				spend(memory, math.max(0, items.size() - 1));
				return items.map(({ key, value, sortKey }) => ({ key, value: copyJson(value), sortKey }));
			});
		},
	},
});
