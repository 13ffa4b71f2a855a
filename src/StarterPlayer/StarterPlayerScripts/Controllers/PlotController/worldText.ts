export const INK = Color3.fromHex("2B2140");

/** A line that fills a band of its parent, from `top` down, both as shares of the height. Its text is never rich. */
export function textLine(parent: Instance, name: string, top: number, height: number, color = INK): TextLabel {
	const label = new Instance("TextLabel");
	label.Name = name;
	label.BackgroundTransparency = 1;
	label.Position = UDim2.fromScale(0.04, top);
	label.Size = UDim2.fromScale(0.92, height);
	label.FontFace = Font.fromEnum(Enum.Font.FredokaOne);
	label.TextColor3 = color;
	label.TextScaled = true;
	label.RichText = false;
	label.Parent = parent;
	return label;
}
