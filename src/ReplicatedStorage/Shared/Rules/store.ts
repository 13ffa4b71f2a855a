import { RunService } from "@rbxts/services";
import { type ItemId, Monetization, Passes, Products } from "shared/Config/Monetization";
import type { PlayerData } from "shared/Types";

export type Shopper = Pick<PlayerData, "level" | "passes" | "hasStarterPack">;

export function listingOf(id: ItemId): { readonly robloxId: number; readonly suggestedRobux: number } {
	return Passes.has(id) ? Passes.byId[id] : Products.byId[id];
}

/** An item with no id yet is free in Studio, so that it can be tried before it is set up. */
export function isPretend(id: ItemId): boolean {
	return listingOf(id).robloxId === 0 && RunService.IsStudio();
}

export function isListed(id: ItemId): boolean {
	return listingOf(id).robloxId !== 0 || isPretend(id);
}

/** Whether this player should be shown a way to buy it. */
export function isOnOffer(shopper: Shopper, id: ItemId): boolean {
	if (!isListed(id)) return false;
	if (Passes.has(id)) return shopper.passes[id] !== true;
	return id !== "starterPack" || (shopper.level >= Monetization.starterPackLevel && !shopper.hasStarterPack);
}
