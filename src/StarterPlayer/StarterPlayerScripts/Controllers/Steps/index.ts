import type { StepId } from "shared/Config/Steps";
import { type Attempt, attempt } from "./Attempt";
import { CleanStep } from "./CleanStep";
import { GlossyStep } from "./GlossyStep";
import type { Workbench } from "./MiniGame";
import { PaintStep } from "./PaintStep";
import { PatternStep } from "./PatternStep";
import { ShapeStep } from "./ShapeStep";
import { SmoothStep } from "./SmoothStep";
import { StickerStep } from "./StickerStep";

export type { Attempt } from "./Attempt";
export type * from "./MiniGame";

/** A row added to Config/Steps does not compile until its mini-game is here. */
export const beginStep: Readonly<Record<StepId, (bench: Workbench) => Attempt>> = {
	shape: (bench) => attempt(ShapeStep, bench),
	paint: (bench) => attempt(PaintStep, bench),
	smooth: (bench) => attempt(SmoothStep, bench),
	glossy: (bench) => attempt(GlossyStep, bench),
	pattern: (bench) => attempt(PatternStep, bench),
	sticker: (bench) => attempt(StickerStep, bench),
	clean: (bench) => attempt(CleanStep, bench),
};
