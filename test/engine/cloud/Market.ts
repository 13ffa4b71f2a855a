import type { Context } from "../core/Context";
import { raise } from "../core/errors";
import { stateOf } from "../core/state";
import type { Node } from "../instances/Node";
import type { Guest } from "../scenario/Guest";
import type { World } from "../scenario/World";
import { cloudOf } from "./Cloud";

export type ItemKind = "GamePass" | "Product";

export interface Receipt {
	readonly purchaseId: string;
	readonly userId: number;
	readonly productId: number;
	/** Roblox has recorded a PurchaseGranted, and has no more reason to send it. */
	isResolved: boolean;
	deliveries: number;
}

export interface Prompt {
	readonly kind: ItemKind;
	readonly id: number;
}

const playerOn = (server: Context, userId: number): Node | undefined =>
	server.links.find((link) => link.player.get("UserId") === userId)?.player;

/** Roblox's side of buying: what is for sale, who owns what, and the receipts that it still has to hand over. */
export class Market {
	/** Every purchase of a product, oldest first. */
	public readonly receipts = new Array<Receipt>();
	/** The purchase prompt that is up, for each user id. */
	public readonly prompts = new Map<number, Prompt>();
	private readonly prices = new Map<string, number>();
	private readonly passes = new Set<string>();

	public constructor(private readonly world: World) {}

	public list(kind: ItemKind, id: number, robux: number): void {
		this.prices.set(`${kind} ${id}`, robux);
	}

	public priceOf(kind: ItemKind, id: number): number {
		return this.prices.get(`${kind} ${id}`) ?? raise(`MarketplaceService: there is no ${kind} with the id ${id}`);
	}

	/** As a purchase on the website, or a refund: no server is told. */
	public setPass(userId: number, id: number, isOwned: boolean): void {
		if (isOwned) this.passes.add(`${userId} ${id}`);
		else this.passes.delete(`${userId} ${id}`);
	}

	public ownsPass(userId: number, id: number): boolean {
		return this.passes.has(`${userId} ${id}`);
	}

	/** Presses Buy or Cancel on the prompt that the game put up. */
	public answerPrompt(guest: Guest, buys: boolean): void {
		const { userId } = guest;
		const { kind, id } = this.prompts.get(userId) ?? raise(`${guest.name} has no purchase prompt up`);
		this.prompts.delete(userId);
		if (buys && kind === "GamePass") this.setPass(userId, id, true);
		if (buys && kind === "Product") this.buyProduct(userId, id);

		for (const peer of [guest.server, guest]) {
			const service = peer.context.service("MarketplaceService");
			if (kind === "Product") service.fire("PromptProductPurchaseFinished", userId, id, buys);
			else
				service.fire(
					"PromptGamePassPurchaseFinished",
					peer === guest ? guest.player : guest.serverPlayer,
					id,
					buys,
				);
		}
	}

	/** Takes the Robux, and sends the user's open receipts to whichever servers they are on. */
	public buyProduct(userId: number, productId: number): Receipt {
		const receipt = { purchaseId: this.world.random.guid(), userId, productId, isResolved: false, deliveries: 0 };
		this.receipts.push(receipt);
		for (const { context } of this.world.servers) this.deliverOpen(context, userId);
		return receipt;
	}

	public deliverOpen(server: Context, userId: number): void {
		const open = this.receipts.filter((receipt) => receipt.userId === userId && !receipt.isResolved);
		server.random.shuffle(open);
		for (const receipt of open) this.deliver(server, receipt);
	}

	/** Sends one receipt, resolved or not, to a server that its buyer is on. A fault loses the server's answer. */
	public deliver(server: Context, receipt: Receipt): void {
		const { userId, productId, purchaseId } = receipt;
		server.after(cloudOf(this.world).latency, () => {
			if (!playerOn(server, userId)) return;
			receipt.deliveries += 1;
			const callback = server.service("MarketplaceService").callback("ProcessReceipt");
			const decision: unknown = callback?.({
				PurchaseId: purchaseId,
				PlayerId: userId,
				ProductId: productId,
				PlaceIdWherePurchased: server.game.get("PlaceId"),
				CurrencySpent: this.priceOf("Product", productId),
				CurrencyType: Enum.CurrencyType.Robux,
			});
			// With no callback, Roblox acknowledges the receipt by itself.
			if (callback && decision !== Enum.ProductPurchaseDecision.PurchaseGranted) return;
			const fault = cloudOf(this.world).send(server, "Marketplace", "ProcessReceipt", purchaseId);
			if (fault?.effect !== "error") receipt.isResolved = true;
		});
	}
}

export const marketOf = stateOf((world: World) => new Market(world));
