import type { StepId } from "./Steps";

/** How a typical player plays. The reference economy and the bot's human pace both stand on it. */
export const HumanPace = {
	/** On a device with a time factor of 1. */
	stepSec: { shape: 4, paint: 16, smooth: 14, glossy: 4, pattern: 14, sticker: 18, clean: 10 } satisfies Record<
		StepId,
		number
	>,
	/** Walking, reading the order card and watching the reward. */
	secondsBetweenOrders: 18,
	matchRate: 0.9,
	speedRate: 0.7,
} as const;
