import type { CustomerId } from "./Customers";

export const LIMBS = ["Body", "Head", "LeftArm", "RightArm", "LeftLeg", "RightLeg"] as const;
export type Limb = (typeof LIMBS)[number];

/**
 * Where each limb turns on a figure of scale 1, which stands on its pivot and faces -Z.
 * A template's parts are named after the limb that they move with.
 */
export const JOINTS: Readonly<Record<Limb, Vector3>> = {
	Body: new Vector3(0, 1.6, 0),
	Head: new Vector3(0, 3.3, 0),
	LeftArm: new Vector3(-0.8, 3, 0),
	RightArm: new Vector3(0.8, 3, 0),
	LeftLeg: new Vector3(-0.36, 1.6, 0),
	RightLeg: new Vector3(0.36, 1.6, 0),
};

/** Staff must reach their benches. Customers are smaller, so that a full shop still has room. */
const SCALES: Readonly<Partial<Record<string, number>>> = {
	Cashier: 1,
	Staff0: 1,
	Staff1: 1,
	Staff2: 1,
	RichKid: 0.72,
	Bodyguard: 0.5,
};
const CUSTOMER_SCALE = 0.86;

export function scaleOf(template: string): number {
	return SCALES[template] ?? CUSTOMER_SCALE;
}

/** The names of a customer's templates: their own, then any companion's. */
export function castOf(customerType: CustomerId, look: number): readonly string[] {
	switch (customerType) {
		case "normal":
			return [`Normal${look}`];
		case "fancy":
			return ["Fancy"];
		case "thief":
			return ["Thief"];
		case "oldClub":
			return ["Granny", "Grandpa"];
		case "richKid":
			return ["RichKid", "Bodyguard"];
	}
}

export const Figures = {
	/** Studs a second. The longest way out must fit in Shop.leaveSec, and the way in, in Shop.walkInSec. */
	walkSpeed: 7.5,
	runSpeed: 10,
	staffSpeed: 3,
	maxAnimatedPerPlot: 10,
	/** Beyond this many studs a plot's figures only walk, and are posed only every `farPoseSec`. */
	nearRange: 60,
	farPoseSec: 0.07,
	/** A far plot more than this many degrees from where the camera looks is posed only every `unseenPoseSec`. */
	viewDegrees: 80,
	unseenPoseSec: 1,
	bubbleRange: 40,
	/** Nearer to the camera than this, a request or a tag would fill the screen, and is hidden. */
	labelNearest: 8,
	tidySec: 0.2,
	/** Spare figures kept of each template. */
	poolSize: 4,
} as const;
