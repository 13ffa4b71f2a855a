import type { CaseBody } from "shared/Config/Devices";
import { type Blob, bodyBlob } from "./blobs";

/** The ZIndex of each layer on a case's back. `paint` and `top` are left free for the bench. */
export const Layer = { edge: 1, base: 2, paint: 3, pattern: 4, gloss: 5, trim: 6, stickers: 7, top: 8 } as const;

const CENTRE = new Vector2(0.5, 0.5);

/** Everything is sized by scale, so one drawing suits a thumbnail and a TV. */
export function place(gui: GuiObject, body: CaseBody, x: number, y: number, width: number, height: number): void {
	gui.AnchorPoint = CENTRE;
	gui.BorderSizePixel = 0;
	gui.Position = UDim2.fromScale(x / body.width, y / body.height);
	gui.Size = UDim2.fromScale(width / body.width, height / body.height);
}

export function round(gui: GuiObject, share: number): void {
	const corner = new Instance("UICorner");
	corner.CornerRadius = new UDim(share, 0);
	corner.Parent = gui;
}

/** `share` is of the object's shorter side. */
export function stroke(gui: GuiObject, color: Color3, share: number): UIStroke {
	const line = new Instance("UIStroke");
	line.ApplyStrokeMode = Enum.ApplyStrokeMode.Border;
	line.StrokeSizingMode = Enum.StrokeSizingMode.ScaledSize;
	line.Thickness = share;
	line.Color = color;
	line.Parent = gui;
	return line;
}

/** An unseen frame that fills its parent. */
export function group(parent: Instance | undefined, name: string, zIndex = 1): Frame {
	const frame = new Instance("Frame");
	frame.Name = name;
	frame.BackgroundTransparency = 1;
	frame.Size = UDim2.fromScale(1, 1);
	frame.ZIndex = zIndex;
	frame.Parent = parent;
	return frame;
}

export function drawBlob(parent: GuiObject, body: CaseBody, blob: Blob, zIndex = 1): Frame {
	const frame = new Instance("Frame");
	place(frame, body, blob.x, blob.y, blob.width, blob.height);
	frame.BackgroundColor3 = blob.color;
	frame.Rotation = blob.turn ?? 0;
	frame.ZIndex = zIndex;
	if (blob.corner > 0) round(frame, blob.corner / math.min(blob.width, blob.height));
	frame.Parent = parent;
	return frame;
}

/** A point along a gradient, and how opaque it is there. */
export type Stop = readonly [at: number, opacity: number];

export function fade(parent: Instance, rotation: number, stops: readonly Stop[]): UIGradient {
	const gradient = new Instance("UIGradient");
	gradient.Rotation = rotation;
	gradient.Transparency = new NumberSequence(
		stops.map(([at, opacity]) => new NumberSequenceKeypoint(at, 1 - opacity)),
	);
	gradient.Parent = parent;
	return gradient;
}

/** A see-through coat over the whole back. Its gradient follows the rounded corners, which children would not. */
export function film(
	parent: GuiObject,
	body: CaseBody,
	color: Color3,
	rotation: number,
	stops: readonly Stop[],
): UIGradient {
	return fade(drawBlob(parent, body, bodyBlob(body, color)), rotation, stops);
}

export function glyphs(parent: Instance, text: string): TextLabel {
	const label = new Instance("TextLabel");
	label.Name = "Art";
	label.AutoLocalize = false;
	label.BackgroundTransparency = 1;
	label.FontFace = new Font("rbxasset://fonts/families/BuilderSans.json");
	label.Text = text;
	label.TextScaled = true;
	label.Parent = parent;
	return label;
}
