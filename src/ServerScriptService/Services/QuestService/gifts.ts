import { addBoostMinutes, grantPremium } from "server/Core/Perks";
import type { Session } from "server/Core/Sessions";
import { earn } from "server/Core/Wallet";
import type { Gift } from "shared/Types";

/** Mark the gift as taken first, with no yield in between. */
export function give(session: Session, gift: Gift, reason: string): void {
	earn(session, "cash", gift.cash ?? 0, reason);
	earn(session, "gems", gift.gems ?? 0, reason);
	if (gift.sticker !== undefined) grantPremium(session, gift.sticker);
	if (gift.boostMinutes !== undefined) addBoostMinutes(session, gift.boostMinutes);
	session.send("Gift", gift);
}
