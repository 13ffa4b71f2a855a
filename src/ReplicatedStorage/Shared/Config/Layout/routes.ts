import { Spots } from "./shop";

/** Where a customer can be. `spot` is which seat, table slot or employee, from 0. */
export interface Stop {
	readonly area: "street" | "cashier" | "seat" | "table" | "bench" | "staff";
	readonly spot: number;
}

/** Seats are reached from the front, by an aisle of their own. */
const SEAT_AISLE_Z = 10.6;

/** Those who come and those who go each have a side of the door and of the path. */
interface Lane {
	readonly doorX: number;
	/** Clear of the places where players appear. */
	readonly pathX: number;
	readonly street: Vector3;
}

const COMING: Lane = { doorX: 1.3, pathX: 3.2, street: Spots.street.Position };
const GOING: Lane = { doorX: -1.3, pathX: -3.2, street: Spots.streetExit.Position };
const [PARTING_Z, DOORSTEP_Z] = [4.8, -2.6];

/** From a customer to their companion, in plot space. Where cases are handed over there is room to hold two. */
const BESIDE: Readonly<Record<Stop["area"], Vector3>> = {
	street: new Vector3(2.2, 0, 0),
	cashier: new Vector3(0, 0, 2.3),
	seat: new Vector3(-1.55, 0, -2.2),
	table: new Vector3(1.6, 0, 1.4),
	bench: new Vector3(3, 0, 0),
	staff: new Vector3(2.8, 0, 0),
};

/** Where a customer at `stop` stands or sits, and which way they face. */
export function stopFrame({ area, spot }: Stop): CFrame {
	switch (area) {
		case "street":
			return Spots.street;
		case "cashier":
			return Spots.counterCustomer;
		case "seat":
			return Spots.seats[spot];
		case "table":
			return Spots.tableCustomers[spot];
		case "bench":
			return Spots.benchPickup;
		case "staff":
			return Spots.staff[spot].pickup;
	}
}

/** The way to `stop` from the main aisle, which runs from the door along x = 0. */
function branch(stop: Stop, { doorX, pathX, street }: Lane): Vector3[] {
	const goal = stopFrame(stop).Position;
	const at = (x: number, z: number): Vector3 => new Vector3(x, 0, z);
	if (stop.area === "seat") return [at(0, SEAT_AISLE_Z), at(goal.X, SEAT_AISLE_Z), goal];
	if (stop.area !== "street") return [at(0, goal.Z), goal];
	const throughDoor = [at(0, PARTING_Z), at(doorX, PARTING_Z - math.abs(doorX)), at(doorX, DOORSTEP_Z)];
	return [...throughDoor, at(pathX, DOORSTEP_Z), at(pathX, street.Z), street];
}

/** The corners of a clear walk between two stops, both ends included, with no point twice running. */
export function route(from: Stop, to: Stop): Vector3[] {
	const lane = stopFrame(from).Z <= stopFrame(to).Z ? COMING : GOING;
	const back = branch(from, lane);
	const points: Vector3[] = [];
	for (const point of [...back.map((_, index) => back[back.size() - 1 - index]), ...branch(to, lane)]) {
		if (points.isEmpty() || points[points.size() - 1] !== point) points.push(point);
	}
	return points;
}

export function companionFrame(stop: Stop): CFrame {
	return stopFrame(stop).add(BESIDE[stop.area]);
}

/** A companion falls in behind the customer, but from a seat, where they are the nearer to the aisle. */
export function companionRoute(from: Stop, to: Stop): Vector3[] {
	const corners = route(from, to);
	const shared = corners.filter((_, index) => index >= (from.area === "seat" ? 2 : 0) && index < corners.size() - 1);
	return [companionFrame(from).Position, ...shared, corners[corners.size() - 1].add(BESIDE[to.area])];
}
