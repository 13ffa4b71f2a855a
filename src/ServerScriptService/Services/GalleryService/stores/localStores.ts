import type { PoolItem, Stores, Transform } from "./Stores";

/** Stands in for Roblox's stores in Studio without API access. It lasts as long as the server. */
export function localStores(): Stores {
	const stores = new Map<string, Map<string | number, unknown>>();

	function open<Key extends string | number, T>(name: string): Map<Key, T> {
		if (!stores.has(name)) stores.set(name, new Map());
		return stores.get(name) as Map<Key, T>;
	}

	function update<T>(store: string, key: string | number, transform: Transform<T>): T | undefined {
		const values = open<typeof key, T>(store);
		const written = transform(values.get(key));
		if (written !== undefined) values.set(key, written);
		return values.get(key);
	}

	return {
		read: <T>(store: string, key: string) => open<string, T>(store).get(key),
		update,
		scores: (store) => open<number, number>(store),
		updateScore: update,
		topScores: (store, _, least) =>
			[...open<number, number>(store)]
				.map(([userId, score]) => ({ userId, score }))
				.filter(({ score }) => score >= least)
				.sort((left, right) => left.score > right.score),
		putInPool: (map, item) => update<PoolItem>(map, item.userId, () => item) !== undefined,
		// Studio has too few players for a range to matter: the first read of a shard gets all of it.
		readPool: (map, _count, _above, below) =>
			below === undefined ? [...open<number, PoolItem>(map)].map(([, item]) => item) : [],
		removeFromPool: (map, userId) => {
			open(map).delete(userId);
		},
	};
}
