import { cloudOf, type Fault, type Server } from "test/engine";
import type { Rng } from "test/engine/core/Rng";

/** Short enough that a closing server, which has 30 s, can outlast it. No game can promise anything of a longer one. */
const LONGEST_STORE_OUTAGE_SEC = 15;
const LONGEST_STALL_SEC = 6;
const LONGEST_SERVICE_OUTAGE_SEC = 60;

/** What the game rightly logs while a service is down. */
export const OUTAGE_WARNINGS = ["DataStore API error", "MessagingService", "ritical state", "added to queue"];

/** Spends a server's whole write budget, as a greedy feature might, so that its saves must queue. */
function throttle({ context, game: place }: Server): void {
	context.scheduler.run(() => {
		const stores = place.GetService("DataStoreService");
		const budget = stores.GetRequestBudgetForRequestType(Enum.DataStoreRequestType.StandardWrite);
		for (const index of $range(1, budget + 2)) {
			context.scheduler.run(() => pcall(() => stores.GetDataStore("Ballast").SetAsync(`${index}`, index)));
		}
	});
}

/** Makes the data stores throttle, fail, fail after writing or stall. Returns for how many seconds. */
export function breakStores(server: Server, random: Rng): number {
	const seconds = random.between(2, LONGEST_STORE_OUTAGE_SEC);
	const effects: Pick<Fault, "effect" | "delay">[] = [
		{ effect: "error" },
		{ effect: "landed" },
		{ effect: "slow", delay: random.between(1, LONGEST_STALL_SEC) },
	];
	const effect: Pick<Fault, "effect"> | undefined = effects[random.integer(0, effects.size())];
	if (!effect) throttle(server);
	for (const service of effect ? (["DataStore", "OrderedDataStore"] as const) : []) {
		cloudOf(server.world).fail({ service, seconds, ...effect });
	}
	return seconds;
}

export function breakAnotherService(server: Server, random: Rng): void {
	const services = ["Messaging", "MemoryStore", "Marketplace"] as const;
	const service = services[random.integer(0, services.size() - 1)];
	cloudOf(server.world).fail({ service, seconds: random.between(5, LONGEST_SERVICE_OUTAGE_SEC) });
}
