import { Patterns } from "shared/Config/Patterns";
import { cashBoost, type PayTerms } from "shared/Formulas";
import { whyNotBuyPattern } from "shared/Rules/materials";
import type { Service, Session } from "./Sessions";
import { sellForGems, spend } from "./Wallet";

/** What multiplies the pay of every order, the player's or the staff's. */
export function payPerks({ data, live }: Session): Pick<PayTerms, "social" | "boost"> {
	return { social: live.social, boost: cashBoost(data.passes.doubleCash === true, false) };
}

export const Perks: Service = {
	start: () =>
		sellForGems("premium", (session, id) => {
			if (!Patterns.has(id)) return "badChoice";
			const price = Patterns.byId[id].premiumGems;
			if (price === undefined) return "badChoice";
			const refusal = whyNotBuyPattern(session.data, id) ?? spend(session, "gems", price, `pattern.${id}`);
			if (refusal === undefined) session.set("premiumOwned", { ...session.data.premiumOwned, [id]: true });
			return refusal;
		}),
};
