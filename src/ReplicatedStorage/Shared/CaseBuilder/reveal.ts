import type { CaseRecipe } from "shared/Types";
import { group, Layer } from "./gui";
import { drawPattern } from "./patterns";

/** A rolled pattern that shows only inside a window, given in u and v. It starts shut. Each roller band takes one. */
export function patternWindow(
	back: GuiObject,
	recipe: CaseRecipe,
): (left: number, top: number, right: number, bottom: number) => void {
	const window = group(back, "Window", Layer.pattern);
	window.ClipsDescendants = true;
	window.Visible = false;
	const pattern = drawPattern(window, recipe);
	return (left, top, right, bottom) => {
		const [width, height] = [right - left, bottom - top];
		window.Visible = width > 0 && height > 0;
		if (!window.Visible) return;
		window.Position = UDim2.fromScale(left, top);
		window.Size = UDim2.fromScale(width, height);
		pattern.Position = UDim2.fromScale(-left / width, -top / height);
		pattern.Size = UDim2.fromScale(1 / width, 1 / height);
	};
}

/** Glitter that builds up as its share goes from 0, where it starts, to 1. */
export function glitterFall(back: GuiObject, recipe: CaseRecipe): (share: number) => void {
	const pieces = drawPattern(back, recipe).GetChildren() as GuiObject[];
	const show = (share: number): void =>
		pieces.forEach((piece, index) => {
			if (!piece.IsA("TextLabel")) piece.BackgroundTransparency = 1 - share;
			// Columns take turns to appear, in a scattered order.
			else piece.TextTransparency = 1 - math.clamp(share * 3 - ((index * 0.618) % 1) * 2, 0, 1);
		});
	show(0);
	return show;
}
