import type { Context } from "../core/Context";
import { raise } from "../core/errors";
import { stateOf } from "../core/state";
import type { World } from "../scenario/World";
import { Budget } from "./Budget";

export type RequestKind = "StandardRead" | "StandardWrite";

const QUEUE_LIMIT = 30;

export function playersOn(server: Context): number {
	return server.service("Players").children.size();
}

const serverLimits = stateOf((server: Context) => {
	const limit = () => ({
		budget: new Budget(server.world, () => 60 + 40 * playersOn(server)),
		queue: [] as thread[],
	});
	return { StandardRead: limit(), StandardWrite: limit() };
});

const gameLimits = stateOf((world: World) => {
	const users = () =>
		world.servers.reduce((sum, server) => sum + (server.isRunning() ? playersOn(server.context) : 0), 0);
	return {
		StandardRead: new Budget(world, () => 300 + 40 * users()),
		StandardWrite: new Budget(world, () => 300 + 20 * users()),
	};
});

export function budgetOf(server: Context, kind: RequestKind): number {
	return serverLimits(server)[kind].budget.available();
}

/** Spends one data store request. Over this server's budget it waits its turn; over the whole game's, it throws. */
export function spend(server: Context, kind: RequestKind): void {
	const { budget, queue } = serverLimits(server)[kind];
	if (!queue.isEmpty() || !budget.trySpend()) {
		if (queue.size() >= QUEUE_LIMIT) {
			raise(`${kind} request was throttled by game server limits or the request queue was full.`);
		}
		server.warn("DataStore request was added to queue. If request queue fills, further requests will be dropped.");
		const thread = coroutine.running();
		queue.push(thread);
		while (queue[0] !== thread || !budget.trySpend()) server.sleep(0);
		queue.shift();
	}
	if (!gameLimits(server.world)[kind].trySpend()) raise(`${kind} request was throttled by experience limits.`);
}
