import { type ItemId, Passes, Products } from "shared/Config/Monetization";
import { type Client, marketOf, type Receipt, type Server } from "test/engine";

type MonetizationConfig = typeof import("shared/Config/Monetization");

const ITEMS: readonly ItemId[] = [...Passes.ids, ...Products.ids];

/** An id in the engine's own marketplace. */
export function testIdOf(item: ItemId): number {
	return 1 + ITEMS.indexOf(item);
}

export function configOn(peer: Server | Client): MonetizationConfig {
	return peer.require<MonetizationConfig>("ReplicatedStorage.Shared.Config.Monetization");
}

/**
 * Does what the game's owner does on the dashboard and in Config, for one server or client. Each item costs a Robux
 * more than Config suggests, so that a test can tell whose price is on the screen.
 */
export function putOnSale<Peer extends Server | Client>(peer: Peer): Peer {
	const config = configOn(peer);
	for (const row of [...config.Passes.all, ...config.Products.all]) {
		(row as { robloxId: number }).robloxId = testIdOf(row.id);
		marketOf(peer.world).list(
			Passes.has(row.id) ? "GamePass" : "Product",
			testIdOf(row.id),
			row.suggestedRobux + 1,
		);
	}
	return peer;
}

/** Buys through Roblox's prompt without going through the Store. Returns the receipt, if it is a product. */
export function buy(client: Client, item: ItemId): Receipt | undefined {
	const market = marketOf(client.world);
	market.prompts.set(client.userId, { kind: Passes.has(item) ? "GamePass" : "Product", id: testIdOf(item) });
	market.answerPrompt(client, true);
	return Passes.has(item) ? undefined : market.receipts[market.receipts.size() - 1];
}

/** Buys a product, and runs the world until Roblox has been told that it was granted. */
export function buyAndSettle(client: Client, item: ItemId): Receipt {
	const receipt = buy(client, item)!;
	client.world.waitUntil(() => receipt.isResolved, `the receipt for ${item} to be acknowledged`);
	return receipt;
}
