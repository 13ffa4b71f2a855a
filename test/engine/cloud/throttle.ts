import type { Context } from "../core/Context";
import { raise } from "../core/errors";
import { stateOf } from "../core/state";
import type { World } from "../scenario/World";
import { Budget } from "./Budget";

export type RequestKind = keyof typeof LIMITS;
type Rate = readonly [base: number, perPlayer: number];

/** Requests a minute. */
const LIMITS = {
	StandardRead: { server: [60, 40], game: [300, 40] },
	StandardWrite: { server: [60, 40], game: [300, 20] },
	StandardList: { server: [5, 2], game: [300, 2] },
	StandardRemove: { server: [60, 40], game: [300, 40] },
	OrderedRead: { server: [60, 40], game: [300, 40] },
	OrderedWrite: { server: [30, 5], game: [300, 20] },
	OrderedList: { server: [5, 2], game: [300, 2] },
	OrderedRemove: { server: [30, 5], game: [300, 40] },
} as const;

const QUEUE_LIMIT = 30;

export function isRequestKind(name: string): name is RequestKind {
	return name in LIMITS;
}

export function playersOn(server: Context): number {
	return server.service("Players").children.size();
}

export function playersIn(world: World): number {
	return world.servers.reduce((sum, server) => sum + (server.isRunning() ? playersOn(server.context) : 0), 0);
}

function byKind<T>(create: (kind: RequestKind) => T): Record<RequestKind, T> {
	const made = {} as Record<RequestKind, T>;
	for (const [kind] of pairs(LIMITS)) made[kind] = create(kind);
	return made;
}

const serverRates = stateOf((_server: Context) => byKind<Rate>((kind) => LIMITS[kind].server));

const serverLimits = stateOf((server: Context) =>
	byKind((kind) => ({
		budget: new Budget(server.world, () => {
			const [base, perPlayer] = serverRates(server)[kind];
			return base + perPlayer * playersOn(server);
		}),
		queue: [] as thread[],
	})),
);

const gameLimits = stateOf((world: World) =>
	byKind((kind) => new Budget(world, () => LIMITS[kind].game[0] + LIMITS[kind].game[1] * playersIn(world))),
);

export function setRate(server: Context, kind: RequestKind, rate: Rate): void {
	serverRates(server)[kind] = rate;
}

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
