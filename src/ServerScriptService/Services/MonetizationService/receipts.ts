import { Players } from "@rbxts/services";
import { type Session, sessionOf } from "server/Core/Sessions";
import { Monetization, Products } from "shared/Config/Monetization";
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
export function processReceipt({ PlayerId, ProductId, PurchaseId }: ReceiptInfo): Enum.ProductPurchaseDecision {
	const product = Products.all.find(({ robloxId }) => robloxId === ProductId);
	if (!product) {
		warn(`Product ${ProductId} is not in Config/Monetization, so its receipt stays with Roblox`);
		return NotProcessedYet;
	}
	const session = waitForSession(PlayerId);
	if (!session) return NotProcessedYet;

	if (!session.data.receipts.includes(PurchaseId)) {
		const receipts = [...session.data.receipts, PurchaseId];
		while (receipts.size() > Monetization.receiptsKept) receipts.shift();
		session.set("receipts", receipts);
		grantProduct(session, product);
	}
	const isStored = session.saveUntil((stored) => stored.receipts?.includes(PurchaseId) === true);
	return isStored ? PurchaseGranted : NotProcessedYet;
}
