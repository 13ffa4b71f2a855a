import type { Binding, InstanceAttributes, ReactNode } from "@rbxts/react";

export type Bindable<T> = T | Binding<T>;

/** Where a primitive goes. It fills its parent unless it is given a size. */
export interface Placement {
	readonly size?: Bindable<UDim2>;
	readonly position?: Bindable<UDim2>;
	readonly anchor?: Vector2;
	/** Its turn in a list or grid. */
	readonly order?: number;
	readonly zIndex?: number;
	readonly rotation?: Bindable<number>;
	readonly visible?: Bindable<boolean>;
	readonly children?: ReactNode;
}

export const FILL: UDim2 = UDim2.fromScale(1, 1);

export function px(width: number, height = width): UDim2 {
	return UDim2.fromOffset(width, height);
}

/** As wide as the parent, less `inset`. */
export function wide(height: number, inset = 0): UDim2 {
	return new UDim2(1, -inset, 0, height);
}

/** The parent's size, less these margins. */
export function less(width: number, height: number): UDim2 {
	return new UDim2(1, -width, 1, -height);
}

const ANCHORS = {
	topLeft: new Vector2(0, 0),
	top: new Vector2(0.5, 0),
	topRight: new Vector2(1, 0),
	left: new Vector2(0, 0.5),
	centre: new Vector2(0.5, 0.5),
	right: new Vector2(1, 0.5),
	bottomLeft: new Vector2(0, 1),
	bottom: new Vector2(0.5, 1),
	bottomRight: new Vector2(1, 1),
} as const;

/** Props that hold a point of the child to the same point of its parent, moved by `x` and `y`. */
export function pin(point: keyof typeof ANCHORS, x = 0, y = 0): { anchor: Vector2; position: UDim2 } {
	const anchor = ANCHORS[point];
	return { anchor, position: new UDim2(anchor.X, x, anchor.Y, y) };
}

type Placed = "Size" | "Position" | "AnchorPoint" | "LayoutOrder" | "ZIndex" | "Rotation" | "Visible";

export function placed(props: Placement): Pick<InstanceAttributes<GuiObject>, Placed | "BorderSizePixel"> {
	return {
		Size: props.size ?? FILL,
		Position: props.position,
		AnchorPoint: props.anchor,
		LayoutOrder: props.order,
		ZIndex: props.zIndex,
		Rotation: props.rotation,
		Visible: props.visible,
		BorderSizePixel: 0,
	};
}
