import React from "@rbxts/react";
import { uiScale } from "client/State/device";
import { useAtom } from "../hooks";
import { Box } from "./Box";

export interface LayerProps {
	readonly name: string;
	/** One of `Depth`. */
	readonly depth: number;
	/** By default it keeps clear of the top bar and the notch. */
	readonly insets?: "CoreUISafeInsets" | "DeviceSafeInsets" | "None";
	readonly enabled?: boolean;
	readonly children?: React.ReactNode;
}

/** A ScreenGui whose children are sized in the smallest phone's pixels. A change to one redraws all, so keep what moves apart. */
export function Layer({ name, depth, insets = "CoreUISafeInsets", enabled, children }: LayerProps): React.Element {
	const scale = useAtom(uiScale);
	return (
		<screengui
			key={name}
			AutoLocalize={false}
			ClipToDeviceSafeArea={false}
			DisplayOrder={depth}
			Enabled={enabled ?? true}
			ResetOnSpawn={false}
			SafeAreaCompatibility="None"
			ScreenInsets={insets}
			ZIndexBehavior="Sibling"
		>
			<Box key="Canvas" size={UDim2.fromScale(1 / scale, 1 / scale)} scale={scale}>
				{children}
			</Box>
		</screengui>
	);
}
