import { type DeviceId, Devices } from "shared/Config/Devices";
import { Stickers } from "shared/Config/Stickers";
import type { CaseRecipe, PlacedSticker } from "shared/Types";
import { drawBlob, film, glyphs, group, Layer, place, round, stroke } from "./gui";
import { INK, WHITE } from "./palette";
import { drawPattern } from "./patterns";
import { type CasePlan, planOf } from "./plan";

/** The width of the line round a case on the screen, in studs. */
const EDGE = 0.045;
/** Keeps a square emoji inside its round backing. */
const STICKER_PADDING = new UDim(0.12, 0);

export function moveSticker(sticker: GuiObject, device: DeviceId, { u, v, s, r }: PlacedSticker): void {
	const { body } = Devices.byId[device];
	place(sticker, body, u * body.width, v * body.height, s * body.stickerSize, s * body.stickerSize);
	sticker.Rotation = r;
}

export function drawSticker(back: GuiObject, device: DeviceId, placed: PlacedSticker): TextLabel {
	const sticker = glyphs(back, Stickers.byId[placed.id].emoji);
	sticker.BackgroundColor3 = WHITE;
	sticker.BackgroundTransparency = 0;
	sticker.ZIndex = Layer.stickers;
	round(sticker, 0.5);
	stroke(sticker, INK, 0.025).Transparency = 0.8;
	const padding = new Instance("UIPadding");
	padding.PaddingLeft = padding.PaddingRight = padding.PaddingTop = padding.PaddingBottom = STICKER_PADDING;
	padding.Parent = sticker;
	moveSticker(sticker, device, placed);
	return sticker;
}

/** Two streaks of light. The frame's BackgroundTransparency fades them. */
export function drawGloss(back: GuiObject, device: DeviceId): Frame {
	// prettier-ignore
	const gloss = film(back, Devices.byId[device].body, WHITE, 40, [
		[0, 0.3], [0.3, 0], [0.42, 0], [0.425, 0.5], [0.53, 0.22], [0.535, 0],
		[0.57, 0], [0.575, 0.4], [0.6, 0.3], [0.605, 0], [0.88, 0], [1, 0.25],
	]).Parent as Frame;
	gloss.Name = "Gloss";
	gloss.ZIndex = Layer.gloss;
	return gloss;
}

/** Draws the case as seen from behind into `canvas`, which stands for the plan's bounds. Returns the frame of u and v. */
export function drawFace(canvas: Instance, recipe: CaseRecipe, plan: CasePlan): Frame {
	const { body, bounds } = plan;
	const back = group(canvas, "Back");
	back.Position = UDim2.fromScale(-bounds.Min.X / bounds.Width, -bounds.Min.Y / bounds.Height);
	back.Size = UDim2.fromScale(body.width / bounds.Width, body.height / bounds.Height);
	for (const blob of [...plan.outline, plan.shell]) drawBlob(back, body, blob, Layer.base);
	if (recipe.pattern !== undefined) drawPattern(back, recipe);
	if (recipe.finish === "glossy") drawGloss(back, recipe.device);
	for (const blob of [...plan.trim, ...plan.camera]) drawBlob(back, body, blob, Layer.trim);
	for (const sticker of recipe.stickers) drawSticker(back, recipe.device, sticker);
	return back;
}

/** The whole case, as large as fits in the middle of `parent`. Destroy the result to take it away. */
export function drawCase(parent: GuiObject, recipe: CaseRecipe): Frame {
	const plan = planOf(recipe);
	const picture = group(undefined, "Case");
	picture.AnchorPoint = new Vector2(0.5, 0.5);
	picture.Position = UDim2.fromScale(0.5, 0.5);
	const aspect = new Instance("UIAspectRatioConstraint");
	aspect.AspectRatio = plan.bounds.Width / plan.bounds.Height;
	aspect.Parent = picture;

	const back = drawFace(picture, recipe, plan);
	// A dark copy behind each piece outlines the silhouette alone, with no seam where an ear joins.
	for (const blob of [...plan.outline, plan.shell, ...plan.trim.filter(({ depth }) => depth !== undefined)]) {
		const grown = { width: blob.width + 2 * EDGE, height: blob.height + 2 * EDGE, corner: blob.corner + EDGE };
		drawBlob(back, plan.body, { ...blob, ...grown, color: INK }, Layer.edge);
	}
	picture.Parent = parent;
	return picture;
}
