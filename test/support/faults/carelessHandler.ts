import type { Server } from "test/engine";
import { configOn } from "../market";

type Sessions = typeof import("server/Core/Sessions");
type Products = typeof import("server/Services/MonetizationService/products");

const { NotProcessedYet, PurchaseGranted } = Enum.ProductPurchaseDecision;

/** The usual handler: grant, remember the id, ask for a save, and answer without waiting for it. */
export function useCarelessHandler(server: Server, remembers = true): void {
	const { allSessions } = server.require<Sessions>("ServerScriptService.Core.Sessions");
	const { grantProduct } = server.require<Products>("ServerScriptService.Services.MonetizationService.products");
	const products = configOn(server).Products.all;
	const handler = ({ PlayerId, ProductId, PurchaseId }: ReceiptInfo) => {
		const session = allSessions().find(({ player }) => player.UserId === PlayerId);
		if (!session) return NotProcessedYet;
		if (remembers && session.data.receipts.includes(PurchaseId)) return PurchaseGranted;
		grantProduct(
			session,
			products.find(({ robloxId }) => robloxId === ProductId)!,
		);
		session.set("receipts", [...session.data.receipts, PurchaseId]);
		session.saveSoon();
		return PurchaseGranted;
	};
	server.context.service("MarketplaceService").setCallback("ProcessReceipt", handler);
}
