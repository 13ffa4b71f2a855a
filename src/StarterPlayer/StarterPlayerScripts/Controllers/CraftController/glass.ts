import { screenOf } from "shared/CaseBuilder";
import { type Blob, bodyBlob, dot, pill } from "shared/CaseBuilder/blobs";
import { drawBlob, film, group, Layer } from "shared/CaseBuilder/gui";
import { INK, paint, WHITE } from "shared/CaseBuilder/palette";
import { type CaseBody, CaseDisplay, Devices } from "shared/Config/Devices";
import type { CaseRecipe, PlacedSticker } from "shared/Types";
import type { Look } from "../Steps";

const PIXELS_PER_STUD = 160;
/** How much of the case, and then of the device, shows round the picture, in studs. */
const LIP = 0.06;
const BEZEL = 0.04;
const GLASS = INK.Lerp(WHITE, 0.1);

function inset(body: CaseBody, color: Color3, studs: number): Blob {
	return { ...bodyBlob(body, color, -studs), corner: math.max(BEZEL, body.corner - studs) };
}

/** Replaces the model's plain screen with one for a close look. Returns a frame that stands for the whole body. */
export function drawGlass(model: Model, { device, baseColor }: CaseRecipe): Frame {
	const { body } = Devices.byId[device];
	const screen = screenOf(model);
	screen.Size = new Vector3(body.width, body.height, screen.Size.Z);
	screen.Transparency = 1;
	const gui = new Instance("SurfaceGui");
	gui.Face = Enum.NormalId.Back;
	gui.SizingMode = Enum.SurfaceGuiSizingMode.FixedSize;
	gui.CanvasSize = new Vector2(body.width, body.height).mul(PIXELS_PER_STUD);
	gui.ZIndexBehavior = Enum.ZIndexBehavior.Sibling;
	gui.LightInfluence = 0;
	gui.MaxDistance = CaseDisplay.faceRange;
	gui.Parent = screen;

	const front = group(gui, "Glass");
	drawBlob(front, body, bodyBlob(body, paint(baseColor)), Layer.edge);
	drawBlob(front, body, inset(body, INK, LIP), Layer.base);
	drawBlob(front, body, inset(body, GLASS, LIP + BEZEL), Layer.paint);
	// prettier-ignore
	const glare = film(front, body, WHITE, 40, [[0, 0.2], [0.42, 0.08], [0.425, 0], [1, 0]]).Parent as Frame;
	glare.ZIndex = Layer.top;
	drawBlob(front, body, pill(body.width / 2, LIP + 0.14, 0.36, 0.1, INK), Layer.trim);
	return front;
}

const SCENERY: readonly PlacedSticker[] = [
	{ id: "cloud", u: 0.3, v: 0.24, s: 0.65, r: -8 },
	{ id: "star", u: 0.72, v: 0.3, s: 0.45, r: 12 },
	{ id: "heart", u: 0.28, v: 0.74, s: 0.5, r: -14 },
	{ id: "rainbow", u: 0.7, v: 0.78, s: 0.7, r: 8 },
	{ id: "smiley", u: 0.5, v: 0.5, s: 1.2, r: 0 },
];

/** A smile among stickers, on a wallpaper in the case's colour. */
export function wallpaper({ device, baseColor }: CaseRecipe): Look {
	const { body } = Devices.byId[device];
	const glow = inset(body, paint(baseColor).Lerp(WHITE, 0.3), LIP + BEZEL);
	const widest = math.min(glow.width, glow.height);
	const rings = [1, 0.8].map((share) => ({ ...dot(glow.x, glow.y, share * widest, WHITE), fade: 0.7 }));
	return { side: "screen", marks: [glow, ...rings], stickers: SCENERY };
}
