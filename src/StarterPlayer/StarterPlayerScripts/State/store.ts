import { atom, type Atom } from "@rbxts/charm";
import { MarketplaceService, Players } from "@rbxts/services";
import { type ItemId, Passes } from "shared/Config/Monetization";
import { isPretend, listingOf } from "shared/Rules/store";
import { request } from "./net";

export type Price = number | "loading" | "failed" | "pretend";

/** In Robux, as Roblox reports them to this player: prices differ from one player to the next. */
export const prices: Atom<Readonly<Partial<Record<ItemId, Price>>>> = atom({});

function setPrice(id: ItemId, price: Price): void {
	prices((known) => ({ ...known, [id]: price }));
}

/** Asks Roblox, unless the price is known or on its way. */
export function loadPrice(id: ItemId): void {
	if ((prices()[id] ?? "failed") !== "failed") return;
	if (isPretend(id)) return setPrice(id, "pretend");
	setPrice(id, "loading");
	task.spawn(() => {
		const kind = Passes.has(id) ? Enum.InfoType.GamePass : Enum.InfoType.Product;
		const [ok, info] = pcall(() => MarketplaceService.GetProductInfoAsync(listingOf(id).robloxId, kind));
		setPrice(id, (ok ? (info as ProductInfo).PriceInRobux : undefined) ?? "failed");
	});
}

/** Opens Roblox's own prompt, which asks before any Robux are spent. */
export function buyItem(id: ItemId): void {
	const { robloxId } = listingOf(id);
	if (isPretend(id)) request("BuyForPretend", id);
	else if (Passes.has(id)) MarketplaceService.PromptGamePassPurchase(Players.LocalPlayer, robloxId);
	else MarketplaceService.PromptProductPurchase(Players.LocalPlayer, robloxId);
}
