import React, { useEffect, useState } from "@rbxts/react";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { duration } from "client/UI/format";
import { useAtom } from "client/UI/hooks";
import { Layer, Pill, pin, px } from "client/UI/kit";
import { Depth, tint } from "client/UI/theme";
import { storeText } from "shared/Locale/store";
import { itemLooks } from "./items";

/** A save takes less time than reading the word does. */
const LINGER_SEC = 1;

/** The party or the boost that is running, in whole minutes, so that it is redrawn only once in each. */
export function BoostMark(): React.Element | undefined {
	const isParty = useAtom(() => playerState().serverPartySec > 0);
	const minutes = useAtom(() => math.ceil(playerState()[isParty ? "serverPartySec" : "boostSec"] / 60), [isParty]);
	if (minutes === 0) return undefined;
	const { emoji, color } = itemLooks[isParty ? "cashParty" : "boost"];
	const text = tr(isParty ? storeText.partyLeft : storeText.boostLeft, { time: duration(minutes) });
	return <Pill key="Boost" icon={emoji} text={text} textSize="small" color={tint(color, 0.6)} size={px(180, 24)} />;
}

/** At the free end of Roblox's top bar, clear of every screen and of the toasts. */
export function SavingMark(): React.Element | undefined {
	const isWriting = useAtom(() => playerState().isWriting && playerState().isSaving);
	const [isShown, setShown] = useState(false);
	useEffect(() => {
		if (isWriting) return setShown(true);
		const timer = task.delay(LINGER_SEC, setShown, false);
		return () => task.cancel(timer);
	}, [isWriting]);

	if (!isShown) return undefined;
	return (
		<Layer name="Saving" depth={Depth.toast} insets="DeviceSafeInsets">
			<Pill
				icon="💾"
				text={tr(storeText.saving)}
				textSize="small"
				size={px(116, 22)}
				{...pin("topRight", -8, 6)}
			/>
		</Layer>
	);
}
