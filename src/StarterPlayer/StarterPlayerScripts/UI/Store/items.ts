import { question } from "client/State/confirm";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { buyItem } from "client/State/store";
import { percent, whole } from "client/UI/format";
import { Icons, Palette } from "client/UI/theme";
import { Rack, SocialBonus, TipJar } from "shared/Config/Economy";
import { type ItemId, Products } from "shared/Config/Monetization";
import { StickerLimits } from "shared/Config/Stickers";
import type { TextValues } from "shared/Locale";
import { patternNames } from "shared/Locale/materials";
import { itemEffects, itemNames } from "shared/Locale/store";
import { VIP_MARK } from "shared/PlayerData";
import { isOnOffer } from "shared/Rules/store";

export const itemLooks: Readonly<Record<ItemId, { readonly emoji: string; readonly color: Color3 }>> = {
	vip: { emoji: VIP_MARK, color: Palette.guide },
	doubleCash: { emoji: Icons.cash, color: Palette.action },
	doubleXp: { emoji: Icons.xp, color: Palette.blue },
	wideSpray: { emoji: "🎨", color: Palette.pink },
	powerBuffer: { emoji: "🌀", color: Palette.blue },
	magicWipe: { emoji: "✨", color: Palette.gems },
	goldenTools: { emoji: "🏆", color: Palette.guide },
	biggerRack: { emoji: "📱", color: Palette.pink },
	nightShift: { emoji: "🌙", color: Palette.gems },
	gems80: { emoji: Icons.gems, color: Palette.gems },
	gems250: { emoji: Icons.gems, color: Palette.gems },
	gems650: { emoji: Icons.gems, color: Palette.gems },
	gems1500: { emoji: Icons.gems, color: Palette.gems },
	starterPack: { emoji: "🎁", color: Palette.pink },
	boost: { emoji: "🚀", color: Palette.action },
	cashParty: { emoji: "🎉", color: Palette.pink },
};

/** Every figure in an item's words comes from Config, so that the words follow a change to it. */
function figuresOf(id: ItemId): TextValues {
	if (!Products.has(id)) {
		return {
			vipBonus: percent(SocialBonus.vip),
			vipStickers: StickerLimits.vipCount,
			rackSlots: Rack.biggerRackSlots,
			nightHours: TipJar.nightShiftCapMinutes / 60,
			jarHours: TipJar.capMinutes / 60,
		};
	}
	const { gems = 0, pattern, boostMinutes, partyMinutes } = Products.byId[id];
	return {
		gems: whole(gems),
		pattern: pattern === undefined ? "" : tr(patternNames[pattern]),
		minutes: boostMinutes ?? partyMinutes ?? 0,
	};
}

export const nameOfItem = (id: ItemId): string => tr(itemNames[id], figuresOf(id));

export const effectOfItem = (id: ItemId): string => tr(itemEffects[id], figuresOf(id));

/** Shows one item over whatever is up. Returns false, and shows nothing, if this player cannot buy it. */
export function offerItem(item: ItemId): boolean {
	if (!isOnOffer(playerState(), item)) return false;
	question({ text: effectOfItem(item), item, onYes: () => buyItem(item) });
	return true;
}
