import { DataStoreService, RunService } from "@rbxts/services";
import { Gallery } from "shared/Config/Gallery";
import { plotCount } from "shared/Config/Layout";
import { cloudStores } from "./cloudStores";
import { localStores } from "./localStores";
import { waitForTurn } from "./pace";
import type { Stores } from "./Stores";

export { ask, attempt } from "./outage";
export { secondsUntilTurn, stopPacing } from "./pace";
export type { PoolItem, ScoreRow } from "./Stores";

/** Roblox's own share of each ordered budget for a player, which stays as it is. */
const PER_PLAYER = { reads: 40, writes: 5 } as const;

let opened: Stores | undefined;

/** Whether Studio has API access is known only once a save has loaded, so the first session calls this. */
export function openStores(hasApiAccess: boolean): void {
	if (opened) return;
	// Studio with API access reaches the live game's stores.
	opened = hasApiAccess ? cloudStores(RunService.IsStudio() ? "_Studio" : "", waitForTurn) : localStores();
	if (!hasApiAccess) return;

	// Budgets shrink as players leave. This keeps enough for a closing server to write a whole day of everyone's likes.
	const reserve = 2 * plotCount * Gallery.likesPerDay;
	DataStoreService.SetRateLimitForRequestType(Enum.DataStoreRequestType.OrderedRead, reserve, PER_PLAYER.reads);
	DataStoreService.SetRateLimitForRequestType(Enum.DataStoreRequestType.OrderedWrite, reserve, PER_PLAYER.writes);
}

export function stores(): Stores {
	return opened ?? error("The gallery's stores open with the first session");
}
