import React from "@rbxts/react";
import { playerState } from "client/State/player";
import { useAtom } from "client/UI/hooks";
import { Button, type ButtonProps } from "client/UI/kit";
import { Icons, Palette, tint } from "client/UI/theme";
import type { ItemId } from "shared/Config/Monetization";
import { isOnOffer } from "shared/Rules/store";
import { nameOfItem, offerItem } from "./items";

type Props = Omit<ButtonProps, "name" | "onPress"> & { readonly item: ItemId };

/** A locked item's name, which opens its offer. It is not there once the item is owned, or while it is not for sale. */
export function OfferButton(props: Props): React.Element | undefined {
	const { item } = props;
	if (!useAtom(() => isOnOffer(playerState(), item), [item])) return undefined;
	return (
		<Button
			icon={Icons.lock}
			text={nameOfItem(item)}
			textSize="small"
			color={tint(Palette.guide, 0.5)}
			{...props}
			name={`Offer.${item}`}
			onPress={() => offerItem(item)}
		/>
	);
}
