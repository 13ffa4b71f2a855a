import { Saves } from "shared/Config/Saves";
import { cloudOf, type World } from "test/engine";
import { findSession, storedSave } from "./saves";
import { joinQuietly, setCash, startQuietServer } from "./savingScenes";

/**
 * One player hops between three servers, at times leaving before the load is done,
 * on a cloud that is slow and fails at random. Each load must find all that was earned before it.
 */
export function hopThroughFaults(world: World, hops: number): void {
	const random = world.random.fork();
	const cloud = cloudOf(world);
	cloud.latency = random.between(0.1, 1.5);
	cloud.fail({ service: "DataStore", chance: 0.1 });
	cloud.fail({ service: "DataStore", chance: 0.1, effect: "landed" });
	cloud.fail({ service: "Messaging", chance: 0.3 });
	for (const text of ["DataStore API error", "MessagingService", "ritical state"]) world.log.allow(text);

	const servers = [startQuietServer(world), startQuietServer(world), startQuietServer(world)];
	let earned = 0;
	for (const hop of $range(1, hops)) {
		const ana = joinQuietly(servers[random.integer(0, servers.size() - 1)]);
		if (hop > 1 && random.next() < 0.25) {
			world.wait(random.between(0, 2));
		} else {
			const settled = () => findSession(ana) !== undefined || !ana.isRunning();
			world.waitUntil(settled, `the load of hop ${hop}`, Saves.loadDeadlineSec + 1);
		}

		// With enough bad luck a load misses its deadline, which loses nothing.
		const session = findSession(ana);
		if (session) {
			assert(session.data.cash === earned, `hop ${hop} loaded ${session.data.cash} of ${earned} cash`);
			earned += 1;
			setCash(ana, earned);
			if (random.next() < 0.5) ana.server.run(session.saveSoon);
			world.wait(random.between(0, 2));
		}
		ana.leave();
	}

	assert(earned >= hops / 3, `only ${earned} of ${hops} hops loaded`);
	world.waitUntil(() => storedSave(world, "Ana").cash === earned, "the last hop's cash to be saved", 60);
}
