import { CaseDisplay } from "shared/Config/Devices";
import { Patterns } from "shared/Config/Patterns";
import type { CaseRecipe } from "shared/Types";
import { bodyBlob, slab } from "./blobs";
import { drawFace } from "./face";
import { GOLD, INK, WHITE } from "./palette";
import { Mould } from "./parts";
import { type CasePlan, planOf } from "./plan";

/** `low` is the bare shape, `medium` adds the face, and `full` a raised camera and twinkling glitter. */
export type Lod = "full" | "medium" | "low";

const GLOSSY_REFLECTANCE = 0.15;
/** How thick the face, the screen and each layer of the camera are, in studs. */
const SKIN = 0.012;
const CAMERA_BUMP = 0.05;
/** Roblox scales no text past 100 pixels, and the largest sticker's emoji must stay under that. */
const PIXELS_PER_STICKER = { full: 92, medium: 46 } as const;

function addFace(mould: Mould, recipe: CaseRecipe, plan: CasePlan, lod: "full" | "medium"): Part {
	const { Min, Max, Width, Height } = plan.bounds;
	const cover = slab((Min.X + Max.X) / 2, (Min.Y + Max.Y) / 2, Width, Height, 0, WHITE);
	const face = mould.block(cover, -plan.body.thickness / 2, SKIN);
	face.Name = "Face";
	face.Transparency = 1;
	const gui = new Instance("SurfaceGui");
	gui.Face = Enum.NormalId.Front;
	gui.SizingMode = Enum.SurfaceGuiSizingMode.FixedSize;
	gui.CanvasSize = new Vector2(Width, Height).mul(PIXELS_PER_STICKER[lod] / plan.body.stickerSize);
	gui.ZIndexBehavior = Enum.ZIndexBehavior.Sibling;
	// Partly self-lit, so that a case keeps its colours indoors.
	gui.LightInfluence = 0.4;
	gui.MaxDistance = CaseDisplay.faceRange + CaseDisplay.lodMargin;
	drawFace(gui, recipe, plan);
	gui.Parent = face;
	return face;
}

function addTwinkle(face: Part): void {
	const twinkle = new Instance("ParticleEmitter");
	twinkle.Texture = "rbxasset://textures/particles/sparkles_main.dds";
	twinkle.Color = new ColorSequence(WHITE, GOLD);
	twinkle.EmissionDirection = Enum.NormalId.Front;
	twinkle.Lifetime = new NumberRange(0.4, 0.8);
	twinkle.LightEmission = 1;
	twinkle.Rate = 6;
	twinkle.Size = new NumberSequence(face.Size.X * 0.06, 0);
	twinkle.Speed = new NumberRange(0.1, 0.3);
	twinkle.Parent = face;
}

export function buildModel(recipe: CaseRecipe, lod: Lod, fit?: number): Model {
	const plan = planOf(recipe);
	const { body, bounds, shell } = plan;
	const mould =
		fit === undefined
			? new Mould(new Vector2(shell.x, shell.y), 1)
			: new Mould(bounds.Min.add(bounds.Max).div(2), fit / math.max(bounds.Width, bounds.Height));

	for (const blob of [shell, ...plan.outline]) {
		for (const part of mould.rounded(blob, 0, body.thickness * (blob.depth ?? 1))) {
			if (recipe.finish === "glossy") part.Reflectance = GLOSSY_REFLECTANCE;
		}
	}
	if (lod === "low") return mould.model;

	mould.block(bodyBlob(body, INK, -body.corner * 0.3 - 0.03), body.thickness / 2, SKIN).Name = "Screen";
	const face = addFace(mould, recipe, plan, lod);
	if (lod === "full") {
		plan.camera.forEach((blob, index) => mould.rounded(blob, -body.thickness / 2, 2 * CAMERA_BUMP + index * SKIN));
		if (recipe.pattern !== undefined && Patterns.byId[recipe.pattern].tool === "glitter") addTwinkle(face);
	}
	return mould.model;
}

/** The frame of u and v on a `full` or `medium` model, for drawing more on. */
export function backOf(model: Model): Frame {
	return model.FindFirstChild("Back", true) as Frame;
}

/** The device's glass, on the other side of a `full` or `medium` model. Its Back face is the one that shows. */
export function screenOf(model: Model): Part {
	return model.FindFirstChild("Screen") as Part;
}
