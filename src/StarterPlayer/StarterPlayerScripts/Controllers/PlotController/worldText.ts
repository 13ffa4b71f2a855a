import { Fonts, Palette } from "client/UI/theme";

/** A rounded ground for text that fills its parent. */
export function card(parent: Instance, color: Color3): Frame {
	const frame = new Instance("Frame");
	frame.Name = "Card";
	frame.Position = UDim2.fromScale(0.02, 0.04);
	frame.Size = UDim2.fromScale(0.96, 0.92);
	frame.BackgroundColor3 = color;
	const corner = new Instance("UICorner");
	corner.CornerRadius = new UDim(0.35, 0);
	corner.Parent = frame;
	frame.Parent = parent;
	return frame;
}

/** A line that fills a band of its parent, from `top` down, both as shares of the height. Its text is never rich. */
export function textLine(parent: Instance, name: string, top: number, height: number): TextLabel {
	const label = new Instance("TextLabel");
	label.Name = name;
	label.BackgroundTransparency = 1;
	label.Position = UDim2.fromScale(0.05, top);
	label.Size = UDim2.fromScale(0.9, height);
	label.FontFace = Fonts.title;
	label.TextColor3 = Palette.ink;
	label.TextScaled = true;
	label.RichText = false;
	label.Parent = parent;
	return label;
}
