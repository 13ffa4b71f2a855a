import type { Session } from "server/Core/Sessions";
import { addOrder, shopOf } from "server/Core/Shops";
import { nextOrder } from "server/Services/OrderService/generator";
import { type CustomerId, Fancy } from "shared/Config/Customers";
import { Shop } from "shared/Config/Shop";
import { capacityOf, hasRoomForCustomer } from "./dispatch";

/** Lets customers into one shop. It only spawns: where they go is up to the pump. */
export class Spawner {
	private readonly random = new Random();
	private readonly recent: CustomerId[] = [];
	private spawnedAt = -math.huge;
	private dueAt = 0;

	public constructor(private readonly session: Session) {}

	/** Calls the next customer at once, or as soon as they would not meet the last one at the cashier. */
	public hurry(): void {
		this.dueAt = math.min(this.dueAt, this.spawnedAt + Shop.minGapSec);
	}

	public tick(now: number): void {
		if (now < this.dueAt) return;
		const { session, recent, random } = this;
		this.dueAt = now + random.NextNumber(Shop.minSpawnSec, Shop.maxSpawnSec);
		const shop = shopOf(session).state;
		if (!hasRoomForCustomer(shop, capacityOf(session.data))) return;

		const { order, introduces } = nextOrder(
			session.data,
			{ recent, looksInShop: shop.orders.map(({ look }) => look) },
			random,
		);
		if (introduces !== undefined) session.set("introduced", { ...session.data.introduced, [introduces]: true });
		if (recent.push(order.customerType) >= Fancy.atLeastOneIn) recent.shift();
		this.spawnedAt = now;
		addOrder(session, order);
	}
}
