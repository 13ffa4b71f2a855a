import { PlotBounds, type Room, Spots } from "shared/Config/Layout";

const CROSS_AISLE_Z = 15.5;
const WORK_AISLE_X = Spots.tablePlayer.X - 0.4;
const OUTSIDE = 3;

/** One clear line through the shop: in at the gate and the door, round the waiting table, and back along the rack. */
const AISLE: readonly Vector3[] = [
	new Vector3(0, 0, PlotBounds.minZ - OUTSIDE),
	new Vector3(0, 0, CROSS_AISLE_Z),
	new Vector3(WORK_AISLE_X, 0, CROSS_AISLE_Z),
	new Vector3(WORK_AISLE_X, 0, Spots.tableSlots[0].Z),
];
const DOORWAY = 0.5;
const ON_AISLE = 1.5;
const LOOK_AHEAD = 2.5;

/** The aisle's nearest point, and how far along the aisle that is. */
function project(point: Vector3): { readonly at: Vector3; readonly along: number } {
	let best = { at: AISLE[0], along: 0 };
	let walked = 0;
	// From outside, the aisle along the rack may be nearest, but it is behind the wall.
	const legs = point.Z < DOORWAY ? 1 : AISLE.size() - 1;
	for (const index of $range(1, legs)) {
		const [from, leg] = [AISLE[index - 1], AISLE[index].sub(AISLE[index - 1])];
		const run = math.clamp(point.sub(from).Dot(leg.Unit), 0, leg.Magnitude);
		const at = from.add(leg.Unit.mul(run));
		if (at.sub(point).Magnitude < best.at.sub(point).Magnitude) best = { at, along: walked + run };
		walked += leg.Magnitude;
	}
	return best;
}

function pointAlong(distance: number): Vector3 {
	for (const index of $range(1, AISLE.size() - 1)) {
		const leg = AISLE[index].sub(AISLE[index - 1]);
		if (distance <= leg.Magnitude) return AISLE[index - 1].add(leg.Unit.mul(distance));
		distance -= leg.Magnitude;
	}
	return AISLE[AISLE.size() - 1];
}

/** From beside or behind the shop, the corner to go round. */
function cornerToRound({ X, Z }: Vector3, room: Room): Vector3 | undefined {
	const isBeside = X < room.minX || X > room.maxX;
	if (Z < -1 || (!isBeside && Z < room.depth)) return undefined;
	const side = X < (room.minX + room.maxX) / 2 ? room.minX - OUTSIDE : room.maxX + OUTSIDE;
	const isClearOfWall = X < room.minX - 1.5 || X > room.maxX + 1.5;
	return new Vector3(side, 0, isClearOfWall || Z < room.depth ? -OUTSIDE : room.depth + OUTSIDE);
}

/** Where to head next on the way to `goal`, clear of walls and furniture. All points are on the floor, in plot space. */
export function nextWaypoint(from: Vector3, goal: Vector3, room: Room): Vector3 {
	const corner = cornerToRound(from, room);
	if (corner) return corner;
	const [here, there] = [project(from), project(goal)];
	const ahead = there.along - here.along;
	if (math.abs(ahead) <= LOOK_AHEAD) return goal;
	if (here.at.sub(from).Magnitude > ON_AISLE) return here.at;
	return pointAlong(here.along + math.sign(ahead) * LOOK_AHEAD);
}
