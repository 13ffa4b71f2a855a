import { confirmGems } from "client/State/confirm";
import { tr } from "client/State/language";
import { request } from "client/State/net";
import { Monetization, Products } from "shared/Config/Monetization";
import { type PatternId, Patterns } from "shared/Config/Patterns";
import { benchText } from "shared/Locale/bench";
import { patternNames } from "shared/Locale/materials";
import { storeText } from "shared/Locale/store";

/** For gems. Asks first. */
export function buyBoost(): void {
	const text = tr(storeText.gemBoostAsk, { minutes: Products.byId.boost.boostMinutes! });
	confirmGems(text, Monetization.boostGems, () => request("UseGems", "boost"));
}

/** For gems. Asks first. */
export function buyPattern(id: PatternId): void {
	const text = tr(benchText.buyPatternAsk, { name: tr(patternNames[id]) });
	confirmGems(text, Patterns.byId[id].premiumGems!, () => request("UseGems", "premium", id));
}
