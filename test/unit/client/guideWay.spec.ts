import { nextWaypoint } from "client/Controllers/GuideController/way";
import { HologramSpots, isInRoom, PlotBounds, shopRoom, Spots } from "shared/Config/Layout";

const STRIDE = 0.5;
const DOOR_HALF_WIDTH = 2;

export = (): void => {
	it("brings a player from anywhere on the plot to any errand, and indoors only by the door", () => {
		const random = new Random(3);
		const goals = [Spots.tablePlayer.Position, Spots.benchPlayer.Position];
		for (const [, pad] of pairs(HologramSpots)) goals.push(pad);
		for (const trial of $range(0, 79)) {
			const [room, goal] = [shopRoom(trial % 3 === 0), goals[trial % goals.size()]];
			const { minX, maxX, minZ, maxZ } = PlotBounds;
			const start = new Vector3(random.NextNumber(minX, maxX), 0, random.NextNumber(minZ, maxZ));
			let at = start;
			for (let strides = 0; at.sub(goal).Magnitude > STRIDE; strides++) {
				assert(strides < 500, `never got from ${start} to ${goal}`);
				const to = at.add(nextWaypoint(at, goal, room).sub(at).Unit.mul(STRIDE));
				const isAtDoor = math.abs(to.X) < DOOR_HALF_WIDTH && math.abs(to.Z) < 1;
				assert(
					isAtDoor || isInRoom(room, at, 0) === isInRoom(room, to, 0),
					`from ${start}, went through a wall at ${to}`,
				);
				at = to;
			}
		}
	});
};
