import { announce } from "server/Core/Feed";
import { addBoostMinutes, addPartyMinutes, grantPremium } from "server/Core/Perks";
import type { Session } from "server/Core/Sessions";
import { earn } from "server/Core/Wallet";
import type { Product } from "shared/Config/Monetization";

/** Never yields and never refuses: Roblox has already taken the Robux, even for a second Starter Pack. */
export function grantProduct(session: Session, product: Product): void {
	const { id, gems, pattern, boostMinutes, partyMinutes } = product;
	if (gems !== undefined) earn(session, "gems", gems, `product.${id}`);
	if (pattern !== undefined) grantPremium(session, pattern);
	if (boostMinutes !== undefined) addBoostMinutes(session, boostMinutes);
	if (partyMinutes !== undefined) {
		addPartyMinutes(session, partyMinutes);
		announce({ kind: "party", name: session.player.DisplayName }, session);
	}
	if (id === "starterPack") session.set("hasStarterPack", true);
	session.send("Purchased", id);
}
