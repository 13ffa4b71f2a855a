import React from "@rbxts/react";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { toastRefusal } from "client/State/toasts";
import { buyBoost, buyPattern } from "client/UI/actions";
import { useAtom } from "client/UI/hooks";
import { Emblem, PatternSample } from "client/UI/Store/art";
import { effectOfItem, itemLooks } from "client/UI/Store/items";
import { Icons, Palette } from "client/UI/theme";
import { Monetization } from "shared/Config/Monetization";
import type { Pattern } from "shared/Config/Patterns";
import { commonText } from "shared/Locale/common";
import { patternNames } from "shared/Locale/materials";
import { storeText } from "shared/Locale/store";
import { whyNotBuyPattern } from "shared/Rules/materials";
import { CardButton, PriceButton } from "../../parts";
import { UNDER_WARE, Ware } from "./Ware";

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
				onPress={buyBoost}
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
	const onPress = () => (lock === undefined ? buyPattern(id) : toastRefusal(lock));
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
