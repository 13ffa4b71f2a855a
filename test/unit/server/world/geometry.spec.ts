import { DecorSlots } from "shared/Config/Decor";
import {
	companionRoute,
	decorView,
	HologramSpots,
	isInSightline,
	PlotBounds,
	route,
	shopRoom,
	Spots,
	type Stop,
} from "shared/Config/Layout";
import { Capacity, type ShopCapacity } from "shared/Config/Shop";
import { STRUCTURE } from "shared/ShopPlan";
import { type Box, CONTACT, loosePieces, overlap, type PieceBox, pointBox, reachableFrom, walkBox } from "./boxes";
import { showroom, type Thing } from "./showroom";

const ELBOW_ROOM = 0.7;

function piecesIn({ bounds, boxes }: Thing, space: Box, depth: number): PieceBox[] {
	return overlap(bounds, space, depth) ? boxes.filter((box) => overlap(box, space, depth)) : [];
}

function namesIn(things: readonly Thing[], space: Box): string[] {
	return things.filter((thing) => !piecesIn(thing, space, 0).isEmpty()).map(({ name }) => name);
}

function stopsOf(area: Stop["area"], count: number): Stop[] {
	return table.create(count, area).map((_, spot) => ({ area, spot }));
}

/** The room taken by each leg of each route. A walk to a seat ends in front of it. */
function legsOf(routeOf: typeof route, capacity: ShopCapacity): Map<string, Box> {
	const stops = [
		...stopsOf("street", 1),
		...stopsOf("cashier", 1),
		...stopsOf("bench", 1),
		...stopsOf("seat", capacity.seats),
		...stopsOf("table", capacity.tableSlots),
		...stopsOf("staff", Spots.staff.size()),
	];
	const seats = Spots.seats.map((seat) => seat.Position);
	const legs = new Map<string, Box>();
	for (const from of stops) {
		for (const to of stops) {
			const corners = routeOf(from, to).map((point) =>
				seats.includes(point) ? point.sub(new Vector3(0, 0, 2.1)) : point,
			);
			for (const index of $range(1, corners.size() - 1))
				legs.set(`${corners[index - 1]} to ${corners[index]}`, walkBox(corners[index - 1], corners[index]));
		}
	}
	return legs;
}

export = () => {
	for (const expanded of [false, true]) {
		describe(`the ${expanded ? "expanded" : "first"} shop, with every decor variant`, () => {
			const capacity = Capacity[expanded ? "expanded" : "basic"];
			let things: Thing[];
			let props: Thing[];
			beforeAll(() => {
				things = showroom(expanded);
				props = things.filter(({ kind }) => !STRUCTURE.includes(kind));
			});

			it("has no prop inside another, or inside the building", () => {
				const clashes: string[] = [];
				for (const prop of props) {
					for (const other of things) {
						if (other.kind === prop.kind) continue;
						// Under the floor, paving and footings may cross.
						const near = piecesIn(prop, other.bounds, CONTACT).filter(({ max }) => max[1] > 0);
						if (near.some((box) => !piecesIn(other, box, CONTACT).isEmpty()))
							clashes.push(`${prop.name} in ${other.name}`);
					}
				}
				expect(clashes.join()).to.equal("");
			});

			it("has no piece that floats", () => {
				const floating: string[] = [];
				for (const thing of things) {
					const others = things.filter(({ kind }) => kind !== thing.kind);
					const loose = loosePieces(
						thing.boxes,
						(box) =>
							box.min[1] < CONTACT || others.some((other) => !piecesIn(other, box, -CONTACT).isEmpty()),
					);
					for (const { piece } of loose) floating.push(`${thing.name} at ${piece.frame.Position}`);
				}
				expect(floating.join("; ")).to.equal("");
			});

			it("has no prop sunk into the floor", () => {
				const sunken = props.filter(({ name, bounds }) => name !== "garden" && bounds.min[1] < -CONTACT);
				expect(sunken.map(({ name }) => name).join()).to.equal("");
			});

			for (const [who, routeOf] of [["customer", route] as const, ["companion", companionRoute] as const]) {
				it(`leaves every ${who}'s route clear of props, and of where players appear`, () => {
					const legs = legsOf(routeOf, capacity);
					expect(legs.size() > capacity.seats + capacity.tableSlots).to.equal(true);
					for (const [leg, space] of legs) {
						expect(`${leg}: ${namesIn(things, space).join()}`).to.equal(`${leg}: `);
						for (const { Position } of [Spots.ownerSpawn, Spots.visitorArrival])
							assert(
								!overlap(space, walkBox(Position, Position), -ELBOW_ROOM),
								`${leg} passes ${Position}`,
							);
					}
				});
			}

			it("leaves room for the cashier, and for staff to walk to work", () => {
				const walks = Spots.staff.map(({ idle, work }) => walkBox(idle.Position, work.Position));
				for (const space of [...walks, walkBox(Spots.cashier.Position, Spots.cashier.Position)]) {
					expect(namesIn(things, space).join()).to.equal("");
				}
			});

			it("lets a player walk from the gate to every prompt, and into every part of the room", () => {
				const room = shopRoom(expanded);
				const boxes: PieceBox[] = [];
				for (const thing of things) for (const box of thing.boxes) boxes.push(box);
				const limits = { min: [room.minX, 0, PlotBounds.minZ], max: [room.maxX, 0, room.depth] };
				const canReach = reachableFrom(Spots.visitorArrival.Position, boxes, limits);
				const goals = [
					Spots.ownerSpawn.Position,
					Spots.tablePlayer.Position,
					Spots.benchPlayer.Position,
					Spots.tipJar.mul(new Vector3(0, 0, -2)),
					Spots.rack.mul(new Vector3(0, 0, -2.4)),
					new Vector3(room.maxX - 1.5, 0, room.depth - 1.5),
				];
				for (const [, pad] of pairs(HologramSpots)) goals.push(pad);
				expect(
					goals
						.filter((goal) => !canReach(goal))
						.map(tostring)
						.join("; "),
				).to.equal("");
				expect(canReach(Spots.counter.Position)).to.equal(false);
			});

			it("gives the bench's camera a clear view of the case", () => {
				const [from, to] = [Spots.benchCamera.Position, Spots.benchCase.Position];
				const margin = Vector3.one.mul(1.9);
				const space = {
					min: pointBox(from.Min(to).sub(margin)).min,
					max: pointBox(from.Max(to).add(margin)).max,
				};
				expect(namesIn(things, space).join()).to.equal("");
			});

			it("gives each preview's camera a clear view of its slot", () => {
				const blocked: string[] = [];
				for (const slot of DecorSlots.ids) {
					const subject = things.find(({ kind }) => kind === slot);
					if (!subject) continue;
					const camera = decorView(slot, expanded);
					const makesWay = ({ kind, boxes }: Thing) =>
						![kind, slot].some((each) => each === "garden" || STRUCTURE.includes(each)) &&
						boxes.some(({ piece }) => isInSightline(slot, expanded, piece.frame.Position));
					const others = things.filter((thing) => thing.kind !== slot && !makesWay(thing));
					for (const studs of $range(0, 40, 0.25)) {
						const point = pointBox(camera.mul(new Vector3(0, 0, -studs)));
						for (const name of namesIn(others, point)) blocked.push(`${slot} by ${name}`);
						if (overlap(subject.bounds, point, -0.5)) break;
						if (studs === 40) blocked.push(`${slot} is out of view`);
					}
				}
				expect(blocked.join()).to.equal("");
			});
		});
	}
};
