import React from "@rbxts/react";
import { usePop } from "../hooks";
import { Metrics, Palette } from "../theme";
import { Box } from "./Box";
import { type Placement, px } from "./placement";

export interface PanelProps extends Placement {
	readonly color?: Color3;
	readonly radius?: number | "round";
	readonly padding?: number;
}

/** A card with an ink outline and a shadow, which pops in. */
export function Panel(props: PanelProps): React.Element {
	const { color = Palette.white, radius = Metrics.radius, padding, children } = props;
	const scale = usePop();
	return (
		<Box {...props} color={undefined} radius={undefined} padding={undefined} scale={scale}>
			<Box position={px(0, Metrics.shadow)} color={Palette.ink} radius={radius} stroke={Metrics.stroke} />
			<Box zIndex={2} color={color} radius={radius} stroke={Metrics.stroke} padding={padding}>
				{children}
			</Box>
		</Box>
	);
}
