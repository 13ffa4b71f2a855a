import { type DecorSlotId, DecorSlots, type DecorVariantId, DecorVariants } from "shared/Config/Decor";
import { Tycoon, type TycoonId } from "shared/Config/Tycoon";
import { isExpanded } from "shared/ShopPlan";
import type { PlayerData, Refusal } from "shared/Types";

type Builder = Pick<PlayerData, "level" | "tycoon">;
type Decorator = Builder & Pick<PlayerData, "ownedDecorVariants" | "passes">;

/** Why an item is not on offer, at any price. */
export function tycoonLock({ level, tycoon }: Builder, id: TycoonId): Refusal | undefined {
	const { unlockLevel, needs } = Tycoon.byId[id];
	if (tycoon[id] === true) return "alreadyOwned";
	if (level < unlockLevel) return "levelTooLow";
	return needs !== undefined && tycoon[needs] !== true ? "needsEarlierItem" : undefined;
}

export function tycoonRefusal(owner: Builder & Pick<PlayerData, "cash">, id: TycoonId): Refusal | undefined {
	return tycoonLock(owner, id) ?? (owner.cash < Tycoon.byId[id].cash ? "notEnoughCash" : undefined);
}

/** All that is on offer, and the next item that a level will bring. */
export function nextToBuild(owner: Builder): TycoonId[] {
	const upcoming = Tycoon.ids.find((id) => tycoonLock(owner, id) === "levelTooLow");
	return Tycoon.ids.filter((id) => id === upcoming || tycoonLock(owner, id) === undefined);
}

export function slotLock(owner: Builder, slot: DecorSlotId): Refusal | undefined {
	const { unlockLevel, needsExpansion } = DecorSlots.byId[slot];
	if (owner.level < unlockLevel) return "levelTooLow";
	return needsExpansion === true && !isExpanded(owner) ? "needsExpansion" : undefined;
}

export function ownsDecor({ ownedDecorVariants, passes }: Decorator, id: DecorVariantId): boolean {
	const { slot, vip } = DecorVariants.byId[id];
	if (vip === true) return passes.vip === true;
	return DecorSlots.byId[slot].default === id || ownedDecorVariants[id] === true;
}

export function decorPrice(id: DecorVariantId): { readonly currency: "cash" | "gems"; readonly amount: number } {
	const { cash = 0, gems } = DecorVariants.byId[id];
	return gems === undefined ? { currency: "cash", amount: cash } : { currency: "gems", amount: gems };
}

/** Why a variant cannot be bought. */
export function decorRefusal(
	owner: Decorator & Pick<PlayerData, "cash" | "gems">,
	id: DecorVariantId,
): Refusal | undefined {
	const { slot, vip } = DecorVariants.byId[id];
	if (ownsDecor(owner, id)) return "alreadyOwned";
	if (vip === true) return "needsPass";
	const { currency, amount } = decorPrice(id);
	const shortfall = currency === "cash" ? "notEnoughCash" : "notEnoughGems";
	return slotLock(owner, slot) ?? (owner[currency] < amount ? shortfall : undefined);
}

/** Why a variant cannot go in a slot. */
export function placingRefusal(owner: Decorator, slot: DecorSlotId, id: DecorVariantId): Refusal | undefined {
	const variant = DecorVariants.byId[id];
	if (variant.slot !== slot) return "badChoice";
	if (ownsDecor(owner, id)) return undefined;
	return variant.vip === true ? "needsPass" : "notOwned";
}
