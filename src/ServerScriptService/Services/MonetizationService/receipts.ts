import { Players } from "@rbxts/services";
import { type Session, sessionOf } from "server/Core/Sessions";
import { Monetization, type Product, Products } from "shared/Config/Monetization";
import { grantProduct } from "./products";

const { NotProcessedYet, PurchaseGranted } = Enum.ProductPurchaseDecision;

/** A receipt from an earlier visit arrives before the save has loaded. */
function waitForSession(userId: number): Session | undefined {
	const player = Players.GetPlayerByUserId(userId);
	while (player?.Parent && !sessionOf(player)) task.wait();
	return player && sessionOf(player);
}

/**
 * Roblox forgets a receipt once it is told PurchaseGranted, and sends it again until then. So the goods and the
 * purchase's id enter the save together, and the answer waits until the data store is seen to hold that id.
 */
export function deliver(session: Session, product: Product, purchaseId: string): boolean {
	if (!session.data.receipts.includes(purchaseId)) {
		const receipts = [...session.data.receipts, purchaseId];
		while (receipts.size() > Monetization.receiptsKept) receipts.shift();
		session.set("receipts", receipts);
		grantProduct(session, product);
	}
	return session.saveUntil((stored) => stored.receipts?.includes(purchaseId) === true);
}

export function processReceipt({ PlayerId, ProductId, PurchaseId }: ReceiptInfo): Enum.ProductPurchaseDecision {
	const product = Products.all.find(({ robloxId }) => robloxId === ProductId);
	if (!product) {
		warn(`Product ${ProductId} is not in Config/Monetization, so its receipt stays with Roblox`);
		return NotProcessedYet;
	}
	const session = waitForSession(PlayerId);
	return session && deliver(session, product, PurchaseId) ? PurchaseGranted : NotProcessedYet;
}
