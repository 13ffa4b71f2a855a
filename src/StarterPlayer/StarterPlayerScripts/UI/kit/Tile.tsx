import React from "@rbxts/react";
import { Icons } from "../theme";
import { Button, type ButtonProps } from "./Button";
import { Icon, Label } from "./Label";
import { pin, wide } from "./placement";

export interface TileProps extends ButtonProps {
	readonly emoji: string;
	readonly caption: string;
}

/** A square button: a big icon over up to two lines of text. It needs a height of 80 or more. */
export function Tile(props: TileProps): React.Element {
	return (
		<Button {...props} radius={14}>
			<Icon emoji={props.emoji} size={props.size.Y.Offset - 46} {...pin("top", 0, 8)} />
			<Label text={props.caption} textSize="small" font="title" size={wide(32, 4)} {...pin("bottom", 0, -2)} />
			{props.children}
		</Button>
	);
}

/** Marks the chosen one of several buttons. */
export function Tick(): React.Element {
	return <Icon key="Tick" emoji={Icons.tick} size={20} {...pin("topRight", 4, -4)} zIndex={4} />;
}
