import { TOOLS } from "./Bench";

/** The guide's one-time pointers. A save remembers which have been seen. */
export const TIPS = ["intro", ...TOOLS] as const;

export type TipId = (typeof TIPS)[number];
