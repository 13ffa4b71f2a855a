import { saveKey, Saves } from "shared/Config/Saves";
import { type Client, cloudOf, type Server, type World } from "test/engine";
import { analyticsOf } from "test/engine/cloud/AnalyticsService";
import { joinBot } from "test/support/bots";
import { putSave } from "test/support/saves";
import { fullSave, screenOf } from "./town";

const FRAME_RATE = 5;
const STAY_MINUTES = 15;
const [EARLY_MINUTES, LATE_MINUTES] = [30, 300];
const COLLECTIONS = 4;
const GARBAGE_BYTES = 4096;

/** Lune cannot force a collection, so this makes garbage until a few have run, and takes the lowest reading. */
export function liveKilobytes(): number {
	let lowest = math.huge;
	for (const _ of $range(1, COLLECTIONS)) {
		const witness = new WeakSet([{}]);
		while (!witness.isEmpty()) {
			for (const _ of $range(1, 16)) buffer.create(GARBAGE_BYTES);
			lowest = math.min(lowest, gcinfo());
		}
	}
	return lowest;
}

function joinSlowBot(server: Server, random: Random): Client {
	const name = server.world.unusedName();
	putSave(server.world, name, fullSave(random));
	const options = { input: "touch", pace: "human", seed: random.NextInteger(1, 2 ** 30) } as const;
	return joinBot(server, options, { name, frameRate: FRAME_RATE }).client;
}

/** What Roblox would keep on its own machines is no part of a server's heap. */
function emptyCloud(world: World, departed: readonly number[]): void {
	const cloud = cloudOf(world);
	for (const userId of departed) cloud.remove(Saves.store, saveKey(userId));
	cloud.requests.clear();
	analyticsOf(world).clear();
}

/** One player stays throughout, while two other plots change hands every quarter of an hour. */
export function measureEndurance(world: World, random: Random) {
	const server = world.startServer();
	const resident = joinSlowBot(server, random);
	const departed: number[] = [];

	function playUntil(minutes: number) {
		while (world.now < minutes * 60) {
			const guests = [joinSlowBot(server, random), joinSlowBot(server, random)];
			world.wait(STAY_MINUTES * 60);
			for (const guest of guests) {
				guest.leave();
				departed.push(guest.userId);
			}
			world.wait(10);
		}
		// Each screen has its own instances and connections, so both readings are taken on the same one.
		world.waitUntil(() => screenOf(resident) === "hud", "the resident to be back on the HUD", 300);
		emptyCloud(world, departed);
		return {
			heap: liveKilobytes(),
			instances: server.instanceCount() + resident.instanceCount(),
			connections: server.context.connectionCount + resident.context.connectionCount,
		};
	}

	const [early, late] = [playUntil(EARLY_MINUTES), playUntil(LATE_MINUTES)];
	return {
		heapGrowth: late.heap / early.heap,
		instanceGrowth: late.instances / early.instances,
		connectionGrowth: late.connections / early.connections,
	};
}
