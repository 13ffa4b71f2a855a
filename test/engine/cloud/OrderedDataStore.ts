import { expectType, raise } from "../core/errors";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import type { World } from "../scenario/World";
import { cloudOf } from "./Cloud";
import type { Fault } from "./Faults";
import { createPages } from "./Pages";
import { callTransform, REJECTED, send } from "./storeRequest";

const PAGE_LIMIT = 100;
const BATCH_LIMIT = 100;

const storesOf = stateOf((_world: World) => new Map<string, Map<string, number>>());

/** What an ordered store holds. A scenario may read and change it. */
export function orderedStoreOf(world: World, name: string): Map<string, number> {
	const values = storesOf(world).get(name) ?? new Map<string, number>();
	storesOf(world).set(name, values);
	return values;
}

const valuesOf = (store: Node) => orderedStoreOf(store.context.world, store.name());
const receive = ({ context }: Node) => cloudOf(context.world).receive(context);
const isInteger = (value: unknown): value is number => typeIs(value, "number") && value % 1 === 0;

function integer(value: unknown): number {
	return isInteger(value) ? value : raise(`103: Can't allow ${value} in an OrderedDataStore`);
}

function commit(store: Node, key: string, value: number | undefined, fault: Fault | undefined): void {
	if (value === undefined) valuesOf(store).delete(key);
	else valuesOf(store).set(key, value);
	receive(store);
	if (fault?.effect === "landed") raise(REJECTED);
}

defineClass("OrderedDataStore", {
	methods: {
		BatchGetAsync: (store, keys: Array<string>) => {
			if (keys.isEmpty() || keys.size() > BATCH_LIMIT) raise(`BatchGetAsync takes 1 to ${BATCH_LIMIT} keys`);
			send(store, "BatchGetAsync", keys[0], table.create(keys.size(), "OrderedRead"));
			const found = new Map<string, { value: number }>();
			for (const key of keys) {
				const value = valuesOf(store).get(expectType(key, "string", "BatchGetAsync"));
				if (value !== undefined) found.set(key, { value });
			}
			receive(store);
			return found;
		},

		SetAsync: (store, key: string, value: unknown) =>
			commit(store, key, integer(value), send(store, "SetAsync", key, ["OrderedWrite"])),

		RemoveAsync: (store, key: string) => {
			const fault = send(store, "RemoveAsync", key, ["OrderedRemove"]);
			const removed = valuesOf(store).get(key);
			commit(store, key, undefined, fault);
			return removed;
		},

		UpdateAsync: (store, key: string, transform: Callback) => {
			expectType(transform, "function", "UpdateAsync");
			const fault = send(store, "UpdateAsync", key, ["OrderedRead", "OrderedWrite"]);
			for (;;) {
				const read = valuesOf(store).get(key);
				receive(store);
				const [written] = callTransform(transform, read);
				if (written === undefined) return undefined;
				receive(store);
				if (valuesOf(store).get(key) !== read) continue;
				commit(store, key, integer(written), fault);
				return written;
			}
		},

		GetSortedAsync: (store, isAscending: boolean, pageSize: number, min?: number, max?: number) => {
			expectType(isAscending, "boolean", "GetSortedAsync");
			if (!(pageSize >= 1 && pageSize <= PAGE_LIMIT)) raise("106: PageSize must be within a predefined range");
			if (!isInteger(min ?? 0) || !isInteger(max ?? 0)) raise("106: MinValue and MaxValue must be integers");
			const [low, high] = [min ?? -math.huge, max ?? math.huge];
			if (high < low) raise("107: MaxValue must be greater than or equal to MinValue");

			const request = (method: string) => send(store, method, store.name(), ["OrderedList"]);
			request("GetSortedAsync");
			const rows = [...valuesOf(store)].filter(([, value]) => value >= low && value <= high);
			// Roblox promises no order for ties, so each call gets another.
			const items = rows
				.sort(([left], [right]) => left < right)
				.map(([key, value]) => ({ key, value, place: value + store.context.random.next() / 2 }))
				.sort((left, right) => (isAscending ? left.place < right.place : left.place > right.place))
				.map(({ key, value }) => ({ key, value }));
			receive(store);
			return createPages(store.context, "DataStorePages", items, pageSize, () => {
				request("AdvanceToNextPageAsync");
				receive(store);
			});
		},
	},
});
