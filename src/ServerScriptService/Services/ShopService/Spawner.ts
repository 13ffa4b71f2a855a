import type { Session } from "server/Core/Sessions";
import { addOrder, findOrder, shopOf } from "server/Core/Shops";
import { type Introduction, nextOrder } from "server/Services/OrderService/generator";
import { type CustomerId, Fancy } from "shared/Config/Customers";
import { Shop } from "shared/Config/Shop";
import { capacityOf, hasRoomForCustomer, UNSERVED } from "./dispatch";

/** Lets customers into one shop. It only spawns: where they go is up to the pump. */
export class Spawner {
	private readonly random = new Random();
	private readonly recent: CustomerId[] = [];
	/** Scripted customers who are still waiting. The save has them only once they are served, so leaving loses none. */
	private readonly introducing = new Map<number, Introduction>();
	private spawnedAt = -math.huge;
	private dueAt = 0;

	public constructor(private readonly session: Session) {}

	/** Calls the next customer at once, or as soon as they would not meet the last one at the cashier. */
	public hurry(): void {
		this.dueAt = math.min(this.dueAt, this.spawnedAt + Shop.minGapSec);
	}

	public tick(now: number): void {
		this.saveIntroductions();
		if (now < this.dueAt) return;
		const { session, recent, random } = this;
		this.dueAt = now + random.NextNumber(Shop.minSpawnSec, Shop.maxSpawnSec);
		const shop = shopOf(session).state;
		if (!hasRoomForCustomer(shop, capacityOf(session.data))) return;

		const introduced = { ...session.data.introduced };
		for (const [, waiting] of this.introducing) introduced[waiting] = true;
		const { order, introduces } = nextOrder(
			{ ...session.data, introduced },
			{ recent, looksInShop: shop.orders.map(({ look }) => look) },
			random,
		);
		if (recent.push(order.customerType) >= Fancy.atLeastOneIn) recent.shift();
		this.spawnedAt = now;
		const id = addOrder(session, order);
		if (introduces !== undefined) this.introducing.set(id, introduces);
	}

	private saveIntroductions(): void {
		const { session, introducing } = this;
		for (const [id, introduction] of introducing) {
			if (UNSERVED.includes(findOrder(session, id)?.state ?? "LEAVE")) continue;
			introducing.delete(id);
			session.set("introduced", { ...session.data.introduced, [introduction]: true });
		}
	}
}
