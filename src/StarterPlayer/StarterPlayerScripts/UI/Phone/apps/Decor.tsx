import React, { memo } from "@rbxts/react";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { toastRefusal } from "client/State/toasts";
import { previewDecor } from "client/UI/actions";
import { useAtom } from "client/UI/hooks";
import { Gradually, Icon, pin, px, Tile } from "client/UI/kit";
import { Icons, Palette, tint } from "client/UI/theme";
import { type DecorSlot, DecorSlots, DecorVariants } from "shared/Config/Decor";
import { commonText } from "shared/Locale/common";
import { decorSlotNames } from "shared/Locale/decor";
import { slotLock } from "shared/Rules/building";
import { chosenVariant } from "shared/ShopPlan";
import { Page, useItemWidth } from "../parts";

const Slot = memo(({ slot, index }: { readonly slot: DecorSlot; readonly index: number }) => {
	const lock = useAtom(() => slotLock(playerState(), slot.id));
	const chosen = useAtom(() => chosenVariant(playerState(), slot.id));
	const first = DecorVariants.all.find((variant) => variant.slot === slot.id)!;
	const isPremium = first.gems !== undefined || first.vip === true;
	return (
		<Tile
			name={`Slot.${slot.id}`}
			order={lock === undefined ? index : DecorSlots.all.size() + index}
			size={px(useItemWidth(92), 84)}
			emoji={slot.icon}
			caption={
				lock === "levelTooLow" ? tr(commonText.level, { level: slot.unlockLevel }) : tr(decorSlotNames[slot.id])
			}
			color={isPremium ? tint(Palette.gems, 0.7) : Palette.white}
			isDim={lock !== undefined}
			onPress={() => (lock === undefined ? previewDecor(chosen ?? first.id) : toastRefusal(lock))}
		>
			{(lock !== undefined || isPremium) && (
				<Icon emoji={lock === undefined ? Icons.gems : Icons.lock} size={16} {...pin("topRight", -5, 5)} />
			)}
		</Tile>
	);
});

export function Decor(): React.Element {
	return (
		<Page>
			<Gradually
				perFrame={3}
				items={DecorSlots.all.map((slot, index) => (
					<Slot key={slot.id} slot={slot} index={index} />
				))}
			/>
		</Page>
	);
}
