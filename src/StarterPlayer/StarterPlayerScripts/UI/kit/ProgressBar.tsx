import React, { type Binding } from "@rbxts/react";
import { Palette } from "../theme";
import { Box } from "./Box";
import type { Bindable, Placement } from "./placement";

export interface ProgressBarProps extends Placement {
	/** From 0 to 1. */
	readonly value: Bindable<number>;
	readonly color?: Bindable<Color3>;
}

function mapped<T>(value: number | Binding<number>, convert: (value: number) => T): Bindable<T> {
	return typeIs(value, "number") ? convert(value) : value.map(convert);
}

/** Children go over the bar. */
export function ProgressBar(props: ProgressBarProps): React.Element {
	return (
		<Box {...props} color={Palette.paper} radius="round" stroke={2}>
			<Box
				key="Fill"
				size={mapped(props.value, (share) => UDim2.fromScale(math.clamp(share, 0, 1), 1))}
				zIndex={0}
				color={props.color ?? Palette.action}
				radius="round"
			/>
			{props.children}
		</Box>
	);
}
