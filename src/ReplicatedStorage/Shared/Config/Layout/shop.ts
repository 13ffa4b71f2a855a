import { Facing, spot } from "./facing";

/** The space between the walls. */
export interface Room {
	readonly minX: number;
	readonly maxX: number;
	readonly depth: number;
	readonly height: number;
}

const BASIC_ROOM: Room = { minX: -14, maxX: 14, depth: 24, height: 12 };
const EXPANDED_ROOM: Room = { ...BASIC_ROOM, maxX: 30, depth: 32 };

export function shopRoom(expanded: boolean): Room {
	return expanded ? EXPANDED_ROOM : BASIC_ROOM;
}

/** Heights above the floor. */
export const Heights = { counter: 3, table: 2.6, bench: 3, seat: 1.5 } as const;

export interface StaffSpots {
	readonly bench: CFrame;
	readonly work: CFrame;
	readonly idle: CFrame;
	readonly pickup: CFrame;
	/** On the bench's top. */
	readonly case: CFrame;
}

function staffSpots(x: number): StaffSpots {
	return {
		bench: spot(x, 0, 19.8, Facing.street),
		work: spot(x, 0, 22.3, Facing.street),
		idle: spot(x + 3.1, 0, 22.3, Facing.street),
		pickup: spot(x, 0, 17.1, Facing.back),
		case: spot(x, Heights.bench, 19.8, Facing.street),
	};
}

const TABLE_ROWS = [5.2, 8.3, 11.4];
const RACK = spot(-13.1, 0, 5.9, Facing.left);
const RACK_CELL = 2.3;

/** The first four slots, which everyone has, are those nearest eye level. Column, then row. */
const RACK_CELLS = [
	[1, 1],
	[0, 1],
	[-1, 1],
	[0, 2],
	[1, 2],
	[-1, 2],
	[1, 0],
	[-1, 0],
	[0, 0],
] as const;

export const Spots = {
	ownerSpawn: spot(0, 0, -6, Facing.back),
	visitorArrival: spot(0, 0, -12, Facing.back),
	/** On the pavement, where customers appear and where they vanish. */
	street: spot(12, 0, -17, Facing.right),
	streetExit: spot(-12, 0, -17, Facing.right),
	door: spot(0, 0, 0, Facing.street),
	/** The middle of the sign's back. */
	sign: spot(0, 14.6, -0.8, Facing.street),

	counter: spot(5.6, 0, 5.9, Facing.right),
	cashier: spot(8.1, 0, 5.9, Facing.right),
	counterCustomer: spot(3.1, 0, 5.9, Facing.left),

	waitingTable: spot(-5.2, 0, 8.2, Facing.left),
	/** On the table's top, where each order lies. The third comes with the expansion. */
	tableSlots: TABLE_ROWS.map((z) => spot(-5.2, Heights.table, z, Facing.right)),
	tableCustomers: TABLE_ROWS.map((z) => spot(-2.7, 0, z, Facing.right)),
	/** Where the player stands to take an order. */
	tablePlayer: spot(-8, 0, 8.2, Facing.left),
	/** The last three come with the expansion. */
	seats: [3, 6.1, 9.2, 17.4, 21, 24.6].map((x) => spot(x, 0, 13.4, Facing.street)),

	bench: spot(-12.2, 0, 16.9, Facing.left),
	benchPlayer: spot(-8.8, 0, 16.9, Facing.right),
	/** Where the case floats, facing the camera. It has 1.9 studs clear all round. */
	benchCase: spot(-11.6, 5.6, 16.9, Facing.left),
	/** Looks straight at the case from 6 studs, over the player's place, with the tool board behind. */
	benchCamera: spot(-5.6, 5.6, 16.9, Facing.right),
	benchPickup: spot(-8.6, 0, 13.8, Facing.back),

	staff: [-3.5, 3, 9.5].map(staffSpots),

	rack: RACK,
	/** The middle of each case, which faces the room. */
	rackSlots: RACK_CELLS.map(([column, row]) => RACK.mul(new CFrame(column * RACK_CELL, 2.6 + row * RACK_CELL, 0))),
	/** The width and height that a case on the rack must fit. */
	rackSlotSize: 1.9,
	tipJar: spot(-10.6, 0, 10.4, Facing.left),
} as const;

/** Where each tycoon item stands, and so its hologram. */
export const TycoonSpots = {
	patternShelf: spot(-13.2, 0, 11.6, Facing.left),
	stickerStock: spot(-13.2, 0, 22.2, Facing.left),
	glossyShelf: spot(-13.4, 9, 16.9, Facing.left),
	emp1: Spots.staff[0].bench,
	emp2: Spots.staff[1].bench,
	emp3: Spots.staff[2].bench,
	waitingExpand: CFrame.identity,
} as const;

/** The pad on the floor where the owner stands to build each item. */
export const HologramSpots: Readonly<Record<keyof typeof TycoonSpots, Vector3>> = {
	patternShelf: new Vector3(-9.4, 0, 12.3),
	stickerStock: new Vector3(-10.9, 0, 21.7),
	glossyShelf: new Vector3(-7.4, 0, 19.8),
	emp1: Spots.staff[0].pickup.Position,
	emp2: Spots.staff[1].pickup.Position,
	emp3: Spots.staff[2].pickup.Position,
	waitingExpand: new Vector3(12, 0, 10.4),
};

/** Whether a point, in plot space, is over the room's floor or within `margin` studs of it. */
export function isInRoom(room: Room, { X, Z }: Vector3, margin: number): boolean {
	return X > room.minX - margin && X < room.maxX + margin && Z > -margin && Z < room.depth + margin;
}
