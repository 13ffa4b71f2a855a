import React from "@rbxts/react";
import { Box } from "./Box";
import { Icon } from "./Label";
import { pin, type Placement, px } from "./placement";

export interface BadgeProps extends Omit<Placement, "size"> {
	readonly color: Color3;
	readonly emoji: string;
	readonly size: number;
}

/** An emoji on a coloured disc. */
export function Badge(props: BadgeProps): React.Element {
	return (
		<Box {...props} size={px(props.size)} radius="round" stroke={2}>
			<Icon emoji={props.emoji} size={math.max(16, props.size * 0.6)} {...pin("centre")} />
			{props.children}
		</Box>
	);
}
