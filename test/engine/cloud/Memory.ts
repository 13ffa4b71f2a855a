import { raise } from "../core/errors";
import { stateOf } from "../core/state";
import type { World } from "../scenario/World";
import { Budget } from "./Budget";
import { copyJson, jsonSize } from "./json";
import { playersIn } from "./throttle";

const KB = 1024;
const VALUE_LIMIT = 32 * KB;
const SORT_KEY_BYTES = 8;

export interface Item {
	readonly key: string;
	readonly value: unknown;
	readonly sortKey: number;
	readonly expiresAt: number;
	readonly bytes: number;
}

/** What MemoryStoreService holds for the whole game, with its two quotas. */
export class Memory {
	public readonly units: Budget;
	private readonly maps = new Map<string, Map<string, Item>>();
	private used = 0;
	private peakPlayers = 0;

	public constructor(private readonly world: World) {
		this.units = new Budget(world, () => 1000 + 120 * playersIn(world));
	}

	/** It grows as players come. Roblox lowers it only after 8 days, which is not modelled. */
	public quota(): number {
		this.peakPlayers = math.max(this.peakPlayers, playersIn(this.world));
		return (64 + 1.2 * this.peakPlayers) * KB;
	}

	public usedBytes(): number {
		for (const [name] of this.maps) this.live(name);
		return this.used;
	}

	/** A sorted map's items, lowest first. */
	public items(name: string): Array<Item> {
		return [...this.live(name)]
			.map(([, item]) => item)
			.sort((left, right) =>
				left.sortKey === right.sortKey ? left.key < right.key : left.sortKey < right.sortKey,
			);
	}

	/** Stores at once, under the same rules as a script's write. Returns whether the key was there. */
	public set(name: string, key: string, value: unknown, seconds: number, sortKey: number): boolean {
		const size = jsonSize(copyJson(value));
		if (size > VALUE_LIMIT) raise("ItemValueSizeTooLarge: Value size exceeds limit (32 KB).");
		const bytes = key.size() + size + SORT_KEY_BYTES;
		const before = this.live(name).get(key);
		const growth = bytes - (before?.bytes ?? 0);
		if (growth > 0 && this.used + growth > this.quota() && this.usedBytes() + growth > this.quota()) {
			raise("TotalMemoryOverLimit: Exceeds universe-level memory quota.");
		}
		this.live(name).set(key, {
			key,
			value: copyJson(value),
			sortKey,
			expiresAt: this.world.unixTime() + seconds,
			bytes,
		});
		this.used += growth;
		return before !== undefined;
	}

	public remove(name: string, key: string): void {
		const map = this.maps.get(name);
		this.used -= map?.get(key)?.bytes ?? 0;
		map?.delete(key);
	}

	private live(name: string): Map<string, Item> {
		const map = this.maps.get(name) ?? new Map<string, Item>();
		this.maps.set(name, map);
		const now = this.world.unixTime();
		for (const [key, { expiresAt }] of map) if (expiresAt <= now) this.remove(name, key);
		return map;
	}
}

export const memoryOf = stateOf((world: World) => new Memory(world));
