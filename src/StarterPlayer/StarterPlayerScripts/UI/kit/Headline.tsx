import React from "@rbxts/react";
import { uiScale } from "client/State/device";
import { useAtom } from "../hooks";
import { Box } from "./Box";
import { Layer, type LayerProps } from "./Layer";
import { pin, px } from "./placement";

/** As wide as fits between Roblox's buttons and their mirror image, on the smallest phone. */
const SIZE = px(304, 40);
/** Up to this scale a line is no taller than the top bar. */
const FITS_TOP_BAR = 1.1;

/** A layer for one line of news: on a phone in the free middle of the top bar, where it hides nothing, else under the wallet. */
export function Headline(props: Omit<LayerProps, "insets">): React.Element {
	const isInTopBar = useAtom(() => uiScale() <= FITS_TOP_BAR);
	return (
		<Layer {...props} insets={isInTopBar ? "DeviceSafeInsets" : "CoreUISafeInsets"}>
			<Box size={SIZE} {...pin("top", 0, isInTopBar ? 7 : 50)}>
				{props.children}
			</Box>
		</Layer>
	);
}
