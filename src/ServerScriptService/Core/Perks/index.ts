import { Monetization, type PassId, Products } from "shared/Config/Monetization";
import { type PatternId, Patterns } from "shared/Config/Patterns";
import type { StickerId } from "shared/Config/Stickers";
import { cashBoost, type PayTerms } from "shared/Formulas";
import { whyNotBuyPattern } from "shared/Rules/materials";
import { every } from "shared/Ticks";
import type { Refusal } from "shared/Types";
import { Events } from "server/Core/Events";
import type { Service, Session } from "server/Core/Sessions";
import { sellForGems, spend } from "server/Core/Wallet";
import { addBoostMinutes, runPaidTime, showParty } from "./paidTime";

export { addBoostMinutes, addPartyMinutes } from "./paidTime";

/** What multiplies the pay of every order, the player's or the staff's. */
export function payPerks({ data, live }: Session): Pick<PayTerms, "social" | "boost"> {
	const isTimed = data.boostSec > 0 || live.serverPartySec > 0;
	return { social: live.social, boost: cashBoost(data.passes.doubleCash === true, isTimed) };
}

export function grantPremium(session: Session, id: PatternId | StickerId): void {
	session.set("premiumOwned", { ...session.data.premiumOwned, [id]: true });
}

export function setPass(session: Session, id: PassId, isOwned: boolean): void {
	if ((session.data.passes[id] === true) === isOwned) return;
	Events.passesChanging.Fire(session);
	session.set("passes", { ...session.data.passes, [id]: isOwned });
	Events.passesChanged.Fire(session);
}

function buyPattern(session: Session, id: unknown): Refusal | undefined {
	if (!Patterns.has(id)) return "badChoice";
	const price = Patterns.byId[id].premiumGems;
	if (price === undefined) return "badChoice";
	const refusal = whyNotBuyPattern(session.data, id) ?? spend(session, "gems", price, `pattern.${id}`);
	if (refusal === undefined) grantPremium(session, id);
	return refusal;
}

function buyBoost(session: Session): Refusal | undefined {
	const refusal = spend(session, "gems", Monetization.boostGems, "boost");
	if (refusal === undefined) addBoostMinutes(session, Products.byId.boost.boostMinutes!);
	return refusal;
}

export const Perks: Service = {
	start: () => {
		sellForGems("premium", buyPattern);
		sellForGems("boost", buyBoost);
		every("PaidTime", Monetization.paidTimeTickSec, () => runPaidTime(Monetization.paidTimeTickSec));
	},
	onJoin: showParty,
	onLeave: showParty,
};
