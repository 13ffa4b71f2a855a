import type { Context } from "../core/Context";
import { obstaclesOf } from "../space/PartIndex";
import { ROOT_HEIGHT } from "./body";

const BODY_RADIUS = 0.9;
const BODY_HEIGHT = 5;
/** Anything lower is stepped onto. */
const STEP_HEIGHT = 1.5;
const DEEPEST_DROP = 50;
/** Short enough not to pass through a thin wall at a low frame rate. */
const LONGEST_STRIDE = 0.5;
/** A body that meets a wall at a slant slides along it, by the least of these turns that is clear. */
const SLIDE_TURNS = [0, 30, -30, 60, -60].map((degrees) => math.rad(degrees));

/** Whether a character could not stand with its root here. */
export function isBlocked(context: Context, x: number, y: number, z: number, radius = BODY_RADIUS): boolean {
	const soles = y - ROOT_HEIGHT;
	return obstaclesOf(context)
		.near(x, z)
		.some((solid) => solid.obstructs(x, z, soles + STEP_HEIGHT, soles + BODY_HEIGHT, radius));
}

/** Where nothing is underfoot the body keeps its height: it does not fall. */
function onGround(context: Context, root: Vector3): Vector3 {
	const knee = root.add(new Vector3(0, STEP_HEIGHT - ROOT_HEIGHT, 0));
	const hit = obstaclesOf(context).cast(knee, new Vector3(0, -DEEPEST_DROP, 0), () => true);
	return hit === undefined ? root : new Vector3(root.X, knee.Y - DEEPEST_DROP * hit.share + ROOT_HEIGHT, root.Z);
}

/** Where a character's root ends up when it tries to walk `travel` from `from`. */
export function stride(context: Context, from: Vector3, travel: Vector3): Vector3 {
	const steps = math.ceil(travel.Magnitude / LONGEST_STRIDE);
	const length = travel.Magnitude / steps;
	const bearing = math.atan2(travel.Z, travel.X);
	let { X: x, Z: z } = from;
	const y = from.Y;
	for (const _ of $range(1, steps)) {
		// One that something was built on top of can walk out of it.
		const isCaught = isBlocked(context, x, y, z);
		for (const turn of SLIDE_TURNS) {
			const nextX = x + math.cos(bearing + turn) * length * math.cos(turn);
			const nextZ = z + math.sin(bearing + turn) * length * math.cos(turn);
			if (!isCaught && isBlocked(context, nextX, y, nextZ)) continue;
			[x, z] = [nextX, nextZ];
			break;
		}
	}
	return onGround(context, new Vector3(x, y, z));
}
