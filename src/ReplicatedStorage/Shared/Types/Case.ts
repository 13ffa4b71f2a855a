import type { ColorId } from "shared/Config/Colors";
import type { DeviceId } from "shared/Config/Devices";
import type { PatternId } from "shared/Config/Patterns";
import type { ShapeId } from "shared/Config/Shapes";
import type { StickerId } from "shared/Config/Stickers";

export type Finish = "matte" | "glossy";

export interface PlacedSticker {
	readonly id: StickerId;
	/** The sticker's centre on the case's back, from 0 at the left to 1. */
	readonly u: number;
	/** From 0 at the top to 1. */
	readonly v: number;
	/** Scale. */
	readonly s: number;
	/** Degrees clockwise, 0 to 359. */
	readonly r: number;
}

/** A case is stored as what was chosen, never as a picture, and is rebuilt wherever it is shown. */
export interface CaseRecipe {
	readonly v: 1;
	readonly device: DeviceId;
	readonly shape: ShapeId;
	readonly baseColor: ColorId;
	readonly finish: Finish;
	readonly pattern?: PatternId;
	/** Only for rolled patterns. */
	readonly patternColor?: ColorId;
	readonly stickers: readonly PlacedSticker[];
}

export interface AlbumCase {
	/** Stable, and never 0, which stands for "no case". */
	readonly id: number;
	readonly recipe: CaseRecipe;
	readonly starred: boolean;
}
