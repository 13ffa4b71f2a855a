import { JOINTS } from "shared/Config/Figures";
import { Heights } from "shared/Config/Layout";

/** Radians, but for `lift`, which is in studs. A positive swing is forwards. */
export interface Pose {
	readonly lift?: number;
	readonly isSeated?: boolean;
	readonly lean?: number;
	readonly sway?: number;
	readonly twist?: number;
	readonly nod?: number;
	readonly leftArm?: number;
	readonly rightArm?: number;
	/** Both arms, away from the body. */
	readonly spread?: number;
	readonly leftLeg?: number;
	readonly rightLeg?: number;
}

export interface Motion {
	readonly pose: (seconds: number) => Pose;
	/** After this long the figure holds still, and costs nothing. */
	readonly seconds: number;
}

function still(pose: Pose): Motion {
	return { pose: () => pose, seconds: 0 };
}

/** `pose` is given a wave from -1 to 1. One that ends does so on a whole wave, standing straight. */
function cycle(perSecond: number, cycles: number, pose: (wave: number) => Pose): Motion {
	return { pose: (seconds) => pose(math.sin(seconds * perSecond * 2 * math.pi)), seconds: cycles / perSecond };
}

function gait(perSecond: number, stride: number, bounce: number, style?: (wave: number) => Pose): Motion {
	return cycle(perSecond, math.huge, (wave) => ({
		lift: math.abs(wave) * bounce,
		leftLeg: wave * stride,
		rightLeg: -wave * stride,
		leftArm: -wave * stride,
		rightArm: wave * stride,
		...style?.(wave),
	}));
}

const SEAT_CUSHION = 0.25;

export const Motions = {
	stand: still({}),
	sit: still({
		isSeated: true,
		lift: Heights.seat + SEAT_CUSHION - JOINTS.Body.Y,
		leftLeg: 1.35,
		rightLeg: 1.35,
		leftArm: 0.6,
		rightArm: 0.6,
	}),
	stroll: gait(1.7, 0.6, 0.12),
	strut: gait(1.4, 0.7, 0.06, (wave) => ({ sway: wave * 0.12, twist: wave * 0.22, nod: -0.15, spread: 0.3 })),
	tiptoe: gait(1.2, 0.9, 0.4, () => ({ lean: 0.25, nod: -0.2, leftArm: 1.3, rightArm: 1.5 })),
	shuffle: gait(2.6, 0.28, 0.04, (wave) => ({ lean: 0.16, sway: wave * 0.05, leftArm: 0.15 })),
	swagger: gait(1.9, 0.6, 0.1, (wave) => ({ lean: -0.14, nod: -0.2, twist: wave * 0.3, spread: 0.45 })),
	run: gait(3, 1.1, 0.35, () => ({ lean: 0.3, nod: -0.25, leftArm: 2.6 })),
	wave: cycle(2, 3, (wave) => ({ rightArm: 2.6, spread: 0.3 + wave * 0.3, sway: wave * 0.03 })),
	nod: cycle(1, 3, (wave) => ({ nod: math.abs(wave) * 0.3 })),
	cheer: cycle(1.1, 6, (wave) => ({
		lift: math.abs(wave) * 0.8,
		leftArm: 2.7,
		spread: 0.4,
		leftLeg: -math.abs(wave) * 0.4,
	})),
	twirl: cycle(0.6, 3, (wave) => ({ twist: wave * 1.1, sway: wave * 0.1, nod: -0.2, leftArm: 0.5, spread: 0.8 })),
	dance: cycle(1.2, 7, (wave) => ({
		sway: wave * 0.22,
		lift: math.abs(wave) * 0.2,
		leftArm: 1.5 + wave,
		rightArm: 1.5 - wave,
		leftLeg: math.max(0, wave) * 0.6,
		rightLeg: math.max(0, -wave) * 0.6,
	})),
	snicker: cycle(0.7, 4, (wave) => ({ lean: 0.2, twist: wave * 0.7, leftArm: 2 })),
	surrender: cycle(4, 8, (wave) => ({ leftArm: 2.9, spread: 0.35, nod: 0.25, sway: wave * 0.04 })),
	ponder: still({ leftArm: 2, spread: -0.3, nod: -0.15, sway: 0.05 }),
	work: cycle(1.6, math.huge, (wave) => ({
		lean: 0.12,
		nod: 0.25,
		leftArm: 1.75 + wave * 0.15,
		rightArm: 1.95 - wave * 0.3,
		twist: wave * 0.08,
	})),
	till: cycle(3, 4, (wave) => ({ nod: 0.15, leftArm: 1.7 + wave * 0.15, rightArm: 1.7 - wave * 0.15 })),
} satisfies Record<string, Motion>;
