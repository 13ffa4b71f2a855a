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
	trashBin: spot(-8.6, 0, 22.7, Facing.street),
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
