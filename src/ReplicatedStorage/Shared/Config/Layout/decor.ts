import type { DecorSlotId } from "shared/Config/Decor";
import { Facing, spot } from "./facing";
import { Heights, shopRoom, Spots } from "./shop";

function onBackWall(x: number, y: number): (depth: number) => CFrame {
	return (depth) => spot(x, y, depth, Facing.street);
}

const DECOR_SPOTS: Readonly<Record<DecorSlotId, CFrame | ((depth: number) => CFrame)>> = {
	wallPaint: CFrame.identity,
	floor: CFrame.identity,
	sign: Spots.sign,
	benchColor: Spots.bench,
	wallArt: onBackWall(3, 8.2),
	neonSign: onBackWall(-6, 8.4),
	register: Spots.counter.mul(new CFrame(1.4, Heights.counter, 0)),
	coffeeMachine: Spots.counter.mul(new CFrame(-1.8, Heights.counter, 0)),
	stool: spot(-12.4, 0, -7.5, Facing.left),
	table: spot(-8.4, 0, -7.5, Facing.street),
	sofa: spot(-7.6, 0, 1.7, Facing.back),
	plantPot: spot(5.2, 0, 1.4, Facing.back),
	trashBin: spot(-7.2, 0, 22.8, Facing.street),
	arcadeCabinet: spot(9.2, 0, 1.5, Facing.back),
	drinksFridge: spot(12.4, 0, 1.4, Facing.back),
	handbagShelf: spot(12.8, 0, 6.4, Facing.right),
	sneakerStand: spot(12.3, 0, 13.6, Facing.street),
	lounge: spot(9.6, 0, -7.5, Facing.street),
	statue: spot(22, 0, 21.5, Facing.street),
	fishTank: spot(21, 0, 30.2, Facing.street),
};

/** Where a slot's model stands. What hangs on the back wall moves with it when the shop expands. */
export function decorSpot(slot: DecorSlotId, expanded: boolean): CFrame {
	const place = DECOR_SPOTS[slot];
	return typeIs(place, "CFrame") ? place : place(shopRoom(expanded).depth);
}

/** The camera's place and what it looks at, both from the slot's spot. */
type View = readonly [eye: Vector3, target: Vector3];

function view(distance: number, height: number, aside = 0): View {
	return [new Vector3(aside, height + distance * 0.3, -distance), new Vector3(0, height, 0)];
}

const ON_WALL: View = [new Vector3(0, 0, -7.5), Vector3.zero];
const ON_COUNTER = view(4, 0.8);

const VIEWS: Readonly<Record<DecorSlotId, View>> = {
	wallPaint: [new Vector3(5, 8, 2), new Vector3(-6, 5, 24)],
	floor: [new Vector3(0, 10, 1), new Vector3(0, 0, 12)],
	sign: [new Vector3(0, 0, -14), Vector3.zero],
	benchColor: view(8, 2.4),
	wallArt: ON_WALL,
	neonSign: ON_WALL,
	register: ON_COUNTER,
	coffeeMachine: ON_COUNTER,
	stool: [new Vector3(-4.5, 3.2, 1.5), new Vector3(0, 1.2, 0)],
	table: view(7.5, 3.6, 8),
	sofa: view(9.5, 2.4, -2),
	plantPot: view(8, 2.6, 2),
	trashBin: view(5, 1.4),
	arcadeCabinet: view(10, 3, -2),
	drinksFridge: view(9.5, 2.8, 2.4),
	handbagShelf: view(8, 2.8, -3),
	sneakerStand: view(7, 2, -1.5),
	lounge: view(8, 1.8, -3),
	statue: view(13.5, 4),
	fishTank: view(12, 3.6),
};

/** In studs: how wide of the line of sight a prop still covers the item, and how near the item it is only a neighbour. */
const SIGHTLINE = { radius: 3.8, neighbour: 2, behindCamera: 2, flat: 0.3 } as const;

/** Whether a point in plot space stands between a slot and its camera. */
export function isInSightline(slot: DecorSlotId, expanded: boolean, point: Vector3): boolean {
	const [eye, target] = VIEWS[slot];
	const [sight, offset] = [target.sub(eye), decorSpot(slot, expanded).PointToObjectSpace(point).sub(eye)];
	const along = offset.Dot(sight.Unit);
	const isBetween = along > -SIGHTLINE.behindCamera && along < sight.Magnitude - SIGHTLINE.neighbour;
	return isBetween && point.Y > SIGHTLINE.flat && offset.Cross(sight.Unit).Magnitude < SIGHTLINE.radius;
}

/** Where the camera goes to show a slot. */
export function decorView(slot: DecorSlotId, expanded: boolean): CFrame {
	const frame = decorSpot(slot, expanded);
	const [eye, target] = VIEWS[slot];
	return CFrame.lookAt(frame.mul(eye), frame.mul(target));
}
