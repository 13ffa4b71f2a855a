import { nextStep } from "shared/Rules/craft";
import type { World } from "test/engine";
import { startCounting } from "./counters";
import { clearScreen, fullSave, joinFullBot, joinWith } from "./town";

const FRAME_RATE = 60;
/** By then every seat is taken, and everyone has stopped moving. */
const FILLING_SEC = 150;
const IDLE_SEC = 20;

/** With no staff and nothing on the rack, nothing happens in a shop unless its owner does it. */
function quietSave(random: Random) {
	const save = fullSave(random);
	const tycoon = { ...save.tycoon, emp1: false, emp2: false, emp3: false };
	return { ...save, tycoon, employees: [], display: save.display.map(() => 0) };
}

/** An owner who stands still in a full shop: first on the HUD, then with the phone open. */
export function measureIdle(world: World, random: Random) {
	const client = joinWith(world.startServer(), quietSave(random), { frameRate: 10 });
	const counts = startCounting(client);
	clearScreen(client);
	world.wait(FILLING_SEC);
	client.setFrameRate(FRAME_RATE);

	const totals = { renders: 0, guiWrites: 0, bytes: 0 };
	const watch = () => {
		const [before, since] = [{ ...counts }, world.now];
		world.wait(IDLE_SEC / 2);
		totals.renders += counts.renders - before.renders;
		totals.guiWrites += counts.guiWrites - before.guiWrites;
		for (const { remote, bytes, time } of client.traffic.messages) {
			if (remote === "PlotState" && time >= since) totals.bytes += bytes;
		}
	};
	watch();
	client.tap("Phone");
	world.wait(3);
	assert(counts.renders > 0 && counts.guiWrites > 0, "the counters missed the phone opening");
	watch();

	const frames = IDLE_SEC * FRAME_RATE;
	return {
		idleRenders: totals.renders / frames,
		idleGuiWrites: totals.guiWrites / frames,
		idleShopBytes: totals.bytes,
	};
}

/** What opening and closing the phone, on each app in turn, leaves behind. */
export function phoneLeftovers(world: World, random: Random, openings: number) {
	const client = joinWith(world.startServer(), quietSave(random), { frameRate: 10 });
	clearScreen(client);
	const { closeMenu, openPhone } = client.require<typeof import("client/UI/actions")>("PlayerScripts.UI.actions");
	const { ids } = client.require<typeof import("client/UI/Phone/apps")>("PlayerScripts.UI.Phone.apps").Apps;
	const openAndCount = (times: number) => {
		for (const index of $range(0, times - 1)) {
			client.run(() => openPhone(ids[index % ids.size()]));
			client.frames(4);
			client.run(closeMenu);
			client.frames(4);
		}
		world.wait(FILLING_SEC);
		return { instances: client.instanceCount(), connections: client.context.connectionCount };
	};
	const [before, after] = [openAndCount(ids.size()), openAndCount(openings)];
	return { instances: after.instances - before.instances, connections: after.connections - before.connections };
}

/** The middle of a Paint step, from just after its first dab to just before its last. */
export function measureStroke(world: World, random: Random) {
	const { client } = joinFullBot(world.startServer(), random, FRAME_RATE, quietSave(random));
	const craft = client.require<typeof import("client/State/craft")>("PlayerScripts.State.craft");
	const isPainting = () => {
		const job = craft.shownJob();
		return (
			job !== undefined && nextStep(job) === "paint" && craft.stepProgress() > 0.1 && craft.stepProgress() < 0.9
		);
	};
	const counts = startCounting(client);
	world.waitUntil(isPainting, "the paint step", 120);
	const [before, since] = [counts.renders, world.now];
	world.waitUntil(() => !isPainting(), "the paint step to end");
	return { strokeRenders: (counts.renders - before) / ((world.now - since) * FRAME_RATE) };
}
