import { aroundTown, PlotBounds, plotCount, plotOrigin, Spots, TownRings } from "shared/Config/Layout";
import { Rack } from "shared/Config/Economy";
import { build } from "shared/CaseBuilder";
import { randomRecipe } from "test/support/samples";
import { flatten } from "world/kit";
import { buildTown } from "world/town";
import { ground } from "world/town/ground";
import { showroom } from "./showroom";

const BUDGET = { plot: 750, garden: 120, square: 800 };
const WALK_SPEED = 16;

function countParts(root: Instance): number {
	return root
		.GetDescendants()
		.filter((each) => each.IsA("BasePart"))
		.size();
}

export = () => {
	for (const expanded of [false, true])
		it(`keeps ${expanded ? "an expanded" : "a first"} plot within its budget, with the heaviest decor and cases`, () => {
			const heaviest = new Map<string, number>();
			for (const { kind, boxes } of showroom(expanded))
				heaviest.set(kind, math.max(heaviest.get(kind) ?? 0, boxes.size()));
			const random = new Random(1);
			const caseParts = math.max(
				...table.create(40, 0).map(() => countParts(build(randomRecipe(random), "medium", Spots.rackSlotSize))),
			);

			let total = Rack.maxSlots * caseParts;
			for (const [, parts] of heaviest) total += parts;
			assert(total <= BUDGET.plot, `A full plot has ${total} parts, with ${caseParts} in each case`);
			expect(heaviest.get("garden")! <= BUDGET.garden).to.equal(true);
		});

	it("keeps the square, roads and scenery within their budget", () => {
		const town = buildTown();
		const parts = countParts(town) - countParts(town.FindFirstChild("Plots")!);
		assert(parts <= BUDGET.square, `They have ${parts} parts`);
	});

	it("puts each door within a ten second walk of the fountain, facing it", () => {
		for (const plotId of $range(1, plotCount)) {
			const door = plotOrigin(plotId);
			expect(door.Position.Magnitude <= 10 * WALK_SPEED).to.equal(true);
			expect(door.LookVector.Dot(door.Position.Unit)).to.be.near(-1, 1e-4);
		}
	});

	it("keeps each plot off its neighbour and inside the town's edge", () => {
		const { minX, maxX, minZ, maxZ } = PlotBounds;
		for (const x of [minX, maxX]) {
			for (const z of [minZ, maxZ]) {
				const corner = plotOrigin(1).mul(new Vector3(x, 0, z));
				expect(corner.Magnitude < TownRings.edge).to.equal(true);
				for (const neighbour of [2, plotCount]) {
					expect(math.abs(plotOrigin(neighbour).PointToObjectSpace(corner).X) > maxX).to.equal(true);
				}
			}
		}
	});

	it("has no gap in the wall round its edge", () => {
		const walls = flatten(ground()).filter(({ name, solid }) => name === "Barrier" && solid === true);
		for (const step of $range(0, 359)) {
			const outwards = aroundTown((step / 360) * plotCount, 1).Position;
			const isStopped = walls.some(({ frame, size }) => {
				const crossing = outwards.mul(TownRings.edge / -frame.LookVector.Dot(outwards));
				return (
					frame.LookVector.Dot(outwards) < -0.5 && math.abs(frame.PointToObjectSpace(crossing).X) < size.X / 2
				);
			});
			assert(isStopped, `There is a gap at ${step} degrees`);
		}
	});
};
