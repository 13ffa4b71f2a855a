import { TOOLS } from "./Bench";
import { Tycoon, type TycoonId } from "./Tycoon";

const BUILD_TIPS = Tycoon.ids.map((id) => `build.${id}` as const);

/** The guide's one-time pointers. A save remembers which have been seen. */
export const TIPS = [
	"intro",
	"rack",
	"jar",
	"upgrade",
	"hold",
	"decor",
	"freestyle",
	"starterPack",
	...BUILD_TIPS,
	...TOOLS,
] as const;

export type TipId = (typeof TIPS)[number];

export const Guide = {
	sweepSec: 3.5,
	/** The arrow leads a new player through these, then on to `lastLevel` and their first case on the rack. */
	firstBuilds: ["patternShelf", "emp1"] as readonly TycoonId[],
	lastLevel: 5,
	/** How long a pointer stays in view if it is not followed. */
	pointerSec: 25,
	/** The quiet between two pointers. */
	restSec: 45,
} as const;
