import { type ColorId, Colors } from "shared/Config/Colors";
import { type DeviceId, Devices } from "shared/Config/Devices";
import { type PatternId, Patterns } from "shared/Config/Patterns";
import { type ShapeId, Shapes } from "shared/Config/Shapes";
import { type StepId, Steps } from "shared/Config/Steps";
import { type StickerId, StickerLimits, Stickers } from "shared/Config/Stickers";
import type { PlayerData, Refusal } from "shared/Types";

/** The part of a save that says what its player may use. */
export type Owner = Pick<PlayerData, "level" | "tycoon" | "premiumOwned" | "passes">;

export function ownsDevice(owner: Owner, id: DeviceId): boolean {
	return owner.level >= Devices.byId[id].unlockLevel;
}

export function ownsShape(owner: Owner, id: ShapeId): boolean {
	return owner.level >= Shapes.byId[id].unlockLevel;
}

export function ownsColor(owner: Owner, id: ColorId): boolean {
	return owner.level >= Colors.byId[id].unlockLevel;
}

export function ownsPattern(owner: Owner, id: PatternId): boolean {
	const { premiumGems, unlockLevel } = Patterns.byId[id];
	return premiumGems === undefined ? owner.level >= unlockLevel : owner.premiumOwned[id] === true;
}

export function ownsSticker(owner: Owner, id: StickerId): boolean {
	const { reward, unlockLevel } = Stickers.byId[id];
	return reward === undefined ? owner.level >= unlockLevel : owner.premiumOwned[id] === true;
}

/** Whether the step's shelf is built, if it needs one. */
export function ownsStep(owner: Pick<Owner, "tycoon">, id: StepId): boolean {
	const { extra } = Steps.byId[id];
	return extra === undefined || owner.tycoon[extra.shelf] === true;
}

export function stickerLimit(owner: Owner): number {
	return owner.passes.vip ? StickerLimits.vipCount : StickerLimits.count;
}

export function whyNotBuyPattern(owner: Owner, id: PatternId): Refusal | undefined {
	if (owner.level < Patterns.byId[id].unlockLevel) return "levelTooLow";
	if (ownsPattern(owner, id)) return "alreadyOwned";
	return ownsStep(owner, "pattern") ? undefined : "needsShelf";
}
