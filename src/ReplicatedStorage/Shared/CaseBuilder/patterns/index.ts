import { Devices } from "shared/Config/Devices";
import type { PatternId } from "shared/Config/Patterns";
import type { CaseRecipe } from "shared/Types";
import { group, Layer } from "../gui";
import { against, paint } from "../palette";
import { checkerboard, neonGrid, stripes } from "./bands";
import type { Painter } from "./canvas";
import { glitterSprinkle, holoGlitter } from "./glitter";
import { marbleSwirl } from "./marble";
import { hearts, polkaDots, stars } from "./repeats";

const PAINTERS: Readonly<Record<PatternId, Painter>> = {
	glitterSprinkle,
	polkaDots,
	stripes,
	holoGlitter,
	hearts,
	stars,
	checkerboard,
	neonGrid,
	marbleSwirl,
};

/** The recipe's pattern, as one frame that fills the back. */
export function drawPattern(back: GuiObject, { device, baseColor, pattern, patternColor }: CaseRecipe): Frame {
	const layer = group(back, "Pattern", Layer.pattern);
	const base = paint(baseColor);
	const color = against(base, paint(patternColor ?? "snowWhite"));
	if (pattern !== undefined) PAINTERS[pattern]({ layer, body: Devices.byId[device].body, base, color });
	return layer;
}
