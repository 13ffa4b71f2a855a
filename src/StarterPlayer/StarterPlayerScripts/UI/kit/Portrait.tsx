import React from "@rbxts/react";
import type { OrderSpec } from "shared/Types";
import { Palette, tint } from "../theme";
import { Box } from "./Box";
import { type Face, FACES } from "./faces";
import { Icon } from "./Label";
import { pin, type Placement, px } from "./placement";

/** A capsule, in hundredths of the portrait, with x from its middle. One that is off the middle comes in a pair. */
type Blob = readonly [hex: string | false, x: number, y: number, width: number, height: number];

const INK = Palette.ink.ToHex();
const HAIRSTYLES = { long: [0, 58, 72, 74], bunches: [33, 52, 20, 32], bun: [0, 14, 26, 24] } as const;

/** From the back to the front. */
function blobsOf({ skin, hair, top, style, hat, shades, mask }: Face): Blob[] {
	const [x, y, width, height] = HAIRSTYLES[style ?? "bun"];
	return [
		[style !== undefined && hair, x, y, width, height],
		[top, 0, 100, 62, 42],
		[hair, 0, 46, 64, 60],
		[skin, 0, 56, 56, 52],
		[hair, 0, 33, 50, 18],
		[hat ?? false, 0, 23, 52, 24],
		[hat ?? false, 0, 32, 74, 8],
		["FF9AA8", 18, 64, 9, 6],
		["6B2440", 0, 68, 14, 11],
		[skin, 0, 64, 18, 8],
		[mask ?? false, 0, 53, 56, 15],
		[mask === undefined ? INK : "FFFFFF", 11, 54, 6, 9],
		[shades ?? false, 12, 53, 22, 15],
	];
}

export interface PortraitProps extends Omit<Placement, "size"> {
	readonly of: Pick<OrderSpec, "customerType" | "look">;
	readonly size: number;
}

/** A customer's head and shoulders. */
export function Portrait(props: PortraitProps): React.Element {
	const faces = FACES[props.of.customerType];
	const face = faces[props.of.look % faces.size()];
	const pieces: React.Element[] = [];
	for (const [hex, x, y, width, height] of blobsOf(face)) {
		if (hex === false) continue;
		for (const side of x === 0 ? [0] : [-x, x]) {
			pieces.push(
				<Box
					key={`Blob${pieces.size()}`}
					size={UDim2.fromScale(width / 100, height / 100)}
					anchor={new Vector2(0.5, 0.5)}
					position={UDim2.fromScale(0.5 + side / 100, y / 100)}
					zIndex={pieces.size()}
					color={Color3.fromHex(hex)}
					radius="round"
				/>,
			);
		}
	}
	return (
		<Box {...props} size={px(props.size)} color={tint(Palette.blue, 0.55)} radius={props.size / 4} stroke={2} clips>
			{pieces}
			{face.hasCrown && <Icon emoji="👑" size={props.size * 0.34} {...pin("top")} zIndex={pieces.size()} />}
		</Box>
	);
}
