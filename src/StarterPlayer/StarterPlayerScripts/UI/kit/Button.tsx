import React from "@rbxts/react";
import { playCue } from "client/Controllers/AudioController";
import { guidedButton } from "client/State/pointer";
import type { CueId } from "shared/Config/Assets";
import { useAtom, useSpring } from "../hooks";
import { Metrics, Palette, shade, type TextSize, tint } from "../theme";
import { Box, corner, outline } from "./Box";
import { GuideRing } from "./GuideRing";
import { Icon, Label } from "./Label";
import { less, pin, placed, type Placement, px } from "./placement";

export interface ButtonProps extends Placement {
	/** The instance's name, by which the guide and tests find it. */
	readonly name: string;
	/** At least `Metrics.touch` each way. */
	readonly size: UDim2;
	readonly onPress: () => void;
	readonly text?: string;
	readonly textSize?: keyof typeof TextSize;
	readonly icon?: string;
	readonly color?: Color3;
	readonly radius?: number | "round";
	/** Greys it. It still answers, so that the player can be told why not. */
	readonly isDim?: boolean;
	/** Where a gamepad's selection starts. */
	readonly isDefault?: boolean;
	readonly selectable?: boolean;
	readonly cue?: CueId | false;
}

const ICON = 24;
const HOVER_LIFT = -0.4;

function caption({ text, textSize = "key", icon }: ButtonProps): React.Element {
	const indent = icon === undefined ? 0 : ICON + 4;
	return (
		<>
			{icon !== undefined && (
				<Icon emoji={icon} size={ICON} {...(text === undefined ? pin("centre") : pin("left", 10))} />
			)}
			{text !== undefined && (
				<Label text={text} textSize={textSize} font="title" size={less(indent + 12, 0)} {...pin("right", -6)} />
			)}
		</>
	);
}

/** A fat capsule whose face sinks into its base when pressed. Children go on the face. */
export function Button(props: ButtonProps): React.Element {
	const { name, radius = "round", cue = "tap" } = props;
	const color = props.isDim ? Palette.muted : (props.color ?? Palette.action);
	const isGuided = useAtom(() => guidedButton() === name, [name]);
	const [depth, sinkTo] = useSpring(0);
	return (
		<textbutton
			key={name}
			{...placed(props)}
			AutoButtonColor={false}
			BackgroundColor3={shade(color)}
			Selectable={props.selectable ?? true}
			SelectionOrder={isGuided ? -2 : props.isDefault ? -1 : (props.order ?? 0)}
			Text=""
			Event={{
				Activated: () => {
					if (cue !== false) playCue(cue);
					sinkTo(0, 1);
					props.onPress();
				},
				MouseButton1Down: () => sinkTo(1),
				MouseButton1Up: () => sinkTo(0),
				MouseEnter: () => sinkTo(HOVER_LIFT),
				MouseLeave: () => sinkTo(0),
			}}
		>
			{corner(radius)}
			{outline(Metrics.stroke - 0.5)}
			<Box
				key="Face"
				size={less(0, Metrics.shadow)}
				position={depth.map((value) => px(0, value * Metrics.shadow))}
				color={tint(color, 0.3)}
				fadeTo={color}
				radius={radius}
			>
				{(props.text ?? props.icon) !== undefined && caption(props)}
				{props.children}
			</Box>
			{isGuided && <GuideRing radius={radius} />}
		</textbutton>
	);
}
