import React from "@rbxts/react";
import { Metrics, Palette } from "../theme";
import { type Bindable, placed, type Placement } from "./placement";

export interface BoxProps extends Placement {
	/** Without one, the box only groups its children. */
	readonly color?: Bindable<Color3>;
	/** The colour at the bottom, for a fill that fades from `color`. */
	readonly fadeTo?: Color3;
	readonly transparency?: Bindable<number>;
	readonly radius?: number | "round";
	/** The width of its ink outline. */
	readonly stroke?: number;
	readonly strokeColor?: Color3;
	readonly padding?: number;
	readonly scale?: Bindable<number>;
	readonly clips?: boolean;
	/** The D-pad tries the other buttons in it before any outside. */
	readonly isSelectionGroup?: boolean;
}

// Nearly every instance has some of these, and as components they would double what React has to mount.

export function corner(radius: number | "round"): React.Element {
	return <uicorner CornerRadius={radius === "round" ? new UDim(0.5, 0) : new UDim(0, radius)} />;
}

export function outline(width: number, color = Palette.ink, transparency?: Bindable<number>): React.Element {
	return <uistroke ApplyStrokeMode="Border" Color={color} Thickness={width} Transparency={transparency} />;
}

export function inset(x: number, y = x): React.Element {
	const [sides, ends] = [new UDim(0, x), new UDim(0, y)];
	return <uipadding PaddingLeft={sides} PaddingRight={sides} PaddingTop={ends} PaddingBottom={ends} />;
}

export function Box(props: BoxProps): React.Element {
	const { color, fadeTo, radius, stroke, padding, scale } = props;
	const fades = fadeTo !== undefined && typeIs(color, "Color3");
	return (
		<frame
			{...placed(props)}
			BackgroundColor3={fades ? Palette.white : color}
			BackgroundTransparency={color ? (props.transparency ?? 0) : 1}
			ClipsDescendants={props.clips}
			SelectionGroup={props.isSelectionGroup}
		>
			{fades && <uigradient Color={new ColorSequence(color, fadeTo)} Rotation={90} />}
			{radius !== undefined && corner(radius)}
			{stroke !== undefined && outline(stroke, props.strokeColor, props.transparency)}
			{padding !== undefined && inset(padding)}
			{scale !== undefined && <uiscale Scale={scale} />}
			{props.children}
		</frame>
	);
}

interface ListProps {
	readonly direction: "row" | "column";
	readonly gap?: number;
	readonly alignX?: "Left" | "Center" | "Right";
	readonly alignY?: "Top" | "Center" | "Bottom";
	readonly wraps?: boolean;
}

/** Lines up its siblings by their `order`. */
export function List({ direction, gap = Metrics.gap, alignX, alignY, wraps }: ListProps): React.Element {
	return (
		<uilistlayout
			FillDirection={direction === "row" ? "Horizontal" : "Vertical"}
			HorizontalAlignment={alignX ?? "Center"}
			VerticalAlignment={alignY ?? (direction === "row" ? "Center" : "Top")}
			Padding={new UDim(0, gap)}
			SortOrder="LayoutOrder"
			Wraps={wraps}
		/>
	);
}
