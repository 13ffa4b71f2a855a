import { useEffect } from "@rbxts/react";
import { tr } from "client/State/language";
import { loadPrice, prices } from "client/State/store";
import { whole } from "client/UI/format";
import { useAtom } from "client/UI/hooks";
import type { ButtonProps } from "client/UI/kit";
import { Palette } from "client/UI/theme";
import type { ItemId } from "shared/Config/Monetization";
import { storeText } from "shared/Locale/store";

/** The props of a button that shows an item's price. It buys nothing until that price is on it. */
export function useBuyButton(
	id: ItemId,
	onBuy: () => void,
): Pick<ButtonProps, "name" | "color" | "text" | "isDim" | "onPress"> {
	const price = useAtom(() => prices()[id] ?? "loading", [id]);
	useEffect(() => loadPrice(id), [id]);

	// Not the green of the buttons that a child presses without reading.
	const look = { name: `Buy.${id}`, color: Palette.blue };
	if (price === "pretend") return { ...look, text: tr(storeText.pretend), onPress: onBuy };
	if (typeIs(price, "number")) return { ...look, text: tr(storeText.robux, { robux: whole(price) }), onPress: onBuy };
	return {
		...look,
		text: price === "failed" ? tr(storeText.priceFailed) : "...",
		isDim: true,
		onPress: () => loadPrice(id),
	};
}
