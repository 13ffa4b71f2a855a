import { tr } from "client/State/language";
import { Stickers } from "shared/Config/Stickers";
import { dailyText } from "shared/Locale/quests";
import type { Gift } from "shared/Types";
import { whole } from "./format";
import { Icons } from "./theme";

export const GIFT_ICON = "🎁";

export function giftText({ cash, gems, sticker, boostMinutes }: Gift): string {
	const parts: string[] = [];
	if (cash !== undefined) parts.push(`${Icons.cash} ${whole(cash)}`);
	if (gems !== undefined) parts.push(`${Icons.gems} ${whole(gems)}`);
	if (sticker !== undefined) parts.push(Stickers.byId[sticker].emoji);
	if (boostMinutes !== undefined) parts.push(tr(dailyText.boost, { minutes: boostMinutes }));
	return parts.join(" + ");
}
