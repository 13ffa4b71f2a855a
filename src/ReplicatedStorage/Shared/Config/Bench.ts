/** How the mini-games play. A length is a share of the case's side unless its name says otherwise. */
export const MiniGames = {
	/** Paint and Smooth finish themselves at this share, so nobody hunts for the last cell. */
	completeAt: 0.9,
	undosPerStep: 1,
	/** A drag that comes back this far has turned round, and starts a new pass. */
	turnBack: 0.08,
	grid: { short: 8, long: 16 },
	paint: { brushCells: 2, passBrushCells: 3 },
	smooth: { brushCells: 3, maxRoughness: 3, power: 1, passPower: 2 },
	glossy: { strokes: 3, minLength: 0.6 },
	glitter: { perShake: 0.08 },
	roller: { strokes: 3, minLength: 0.6 },
	sticker: { growStep: 0.1, turnStepDegrees: 15, minGrabStuds: 0.28 },
	clean: { minStains: 4, maxStains: 6, bigShare: 0.4, bigPasses: 2, clothRadius: 0.14 },
} as const;

export const BenchTiming = {
	praiseSec: 0.8,
	/** The next step begins this soon, under the end of the praise word. */
	nextStepSec: 0.55,
	turnSec: 0.45,
	glideSec: 0.35,
	/** An unanswered step is sent again after this long. */
	resendSec: 2,
	/** Covers the difference between the two sides' clocks, so that a held step is never early. */
	holdMarginSec: 0.1,
	/** The finale waits this long for TURN IT ON, then goes on by itself. */
	turnOnSec: 1.4,
	litSec: 0.4,
	spinSec: 0.8,
	allDoneSec: 0.9,
	/** The speed bar turns yellow with this share left. */
	hurryShare: 0.25,
} as const;

/** The finale's length when nobody presses TURN IT ON. */
export const FINALE_SEC: number =
	BenchTiming.turnOnSec + BenchTiming.litSec + BenchTiming.spinSec + BenchTiming.allDoneSec;

export const BenchControls = {
	stickDeadZone: 0.2,
	/** Lengths of the case a second, at full tilt. */
	cursorSpeed: 1.25,
	turnDegreesPerSec: 180,
	/** A stick thrown the other way at least this far is a shake. */
	waggleTilt: 0.6,
	repeatDelaySec: 0.35,
	repeatSec: 0.1,
} as const;

export const TOOLS = ["spray", "buffer", "gloss", "glitter", "roller", "hand", "cloth"] as const;

export type ToolId = (typeof TOOLS)[number];
