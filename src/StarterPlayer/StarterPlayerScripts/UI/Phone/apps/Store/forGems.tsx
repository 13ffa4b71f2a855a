import React from "@rbxts/react";
import { confirmGems } from "client/State/confirm";
import { tr } from "client/State/language";
import { request } from "client/State/net";
import { playerState } from "client/State/player";
import { toastRefusal } from "client/State/toasts";
import { useAtom } from "client/UI/hooks";
import { Emblem, PatternSample } from "client/UI/Store/art";
import { effectOfItem, itemLooks } from "client/UI/Store/items";
import { Icons, Palette } from "client/UI/theme";
import { Monetization, Products } from "shared/Config/Monetization";
import type { Pattern } from "shared/Config/Patterns";
import { benchText } from "shared/Locale/bench";
import { commonText } from "shared/Locale/common";
import { patternNames } from "shared/Locale/materials";
import { storeText } from "shared/Locale/store";
import { whyNotBuyPattern } from "shared/Rules/materials";
import { CardButton, PriceButton } from "../../parts";
import { UNDER_WARE, Ware } from "./Ware";

function askForBoost(): void {
	const text = tr(storeText.gemBoostAsk, { minutes: Products.byId.boost.boostMinutes! });
	confirmGems(text, Monetization.boostGems, () => request("UseGems", "boost", undefined));
}

export function GemBoost({ order }: { readonly order: number }): React.Element {
	const art = <Emblem emoji={itemLooks.boost.emoji} />;
	return (
		<Ware
			order={order}
			color={Palette.gems}
			art={art}
			title={tr(storeText.gemBoost)}
			detail={effectOfItem("boost")}
		>
			<PriceButton
				name="GemBoost"
				order={order}
				currency="gems"
				price={Monetization.boostGems}
				onPress={askForBoost}
				{...UNDER_WARE}
			/>
		</Ware>
	);
}

export function PremiumPattern({
	pattern,
	order,
}: {
	readonly pattern: Pattern;
	readonly order: number;
}): React.Element {
	const { id, unlockLevel, premiumGems = 0 } = pattern;
	const lock = useAtom(() => whyNotBuyPattern(playerState(), id));
	const name = tr(patternNames[id]);
	const ask = () =>
		confirmGems(tr(benchText.buyPatternAsk, { name }), premiumGems, () => request("UseGems", "premium", id));
	const onPress = () => (lock === undefined ? ask() : toastRefusal(lock));
	const button = { name: `Pattern.${id}`, order, onPress, ...UNDER_WARE };
	return (
		<Ware order={order} color={Palette.blue} art={<PatternSample pattern={id} />} title={name}>
			{lock === "levelTooLow" ? (
				<CardButton {...button} icon={Icons.lock} text={tr(commonText.level, { level: unlockLevel })} isDim />
			) : (
				lock !== "alreadyOwned" && (
					<PriceButton {...button} currency="gems" price={premiumGems} isDim={lock !== undefined} />
				)
			)}
		</Ware>
	);
}
