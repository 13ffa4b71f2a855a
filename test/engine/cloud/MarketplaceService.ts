import type { Context } from "../core/Context";
import { expectType, notModelled, raise } from "../core/errors";
import { lifecycle } from "../core/lifecycle";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { cloudOf } from "./Cloud";
import { type ItemKind, marketOf } from "./Market";

function request(context: Context, method: string, id: number): void {
	const cloud = cloudOf(context.world);
	const fault = cloud.send(context, "Marketplace", method, tostring(expectType(id, "number", method)));
	cloud.receive(context);
	if (fault && fault.effect !== "slow")
		raise(`MarketplaceService:${method}() failed: HTTP 503 (Service Unavailable)`);
}

const promptFor = (kind: ItemKind) => (service: Node, player: Player, id: number) => {
	const market = marketOf(service.context.world);
	market.priceOf(kind, id);
	market.prompts.set(player.UserId, { kind, id });
};

defineClass("MarketplaceService", {
	events: ["PromptGamePassPurchaseFinished", "PromptProductPurchaseFinished"],
	callbacks: ["ProcessReceipt"],
	methods: {
		PromptGamePassPurchase: promptFor("GamePass"),
		PromptProductPurchase: promptFor("Product"),

		GetProductInfoAsync: ({ context }, id: number, infoType?: Enum.InfoType) => {
			const kind = infoType?.Name;
			if (kind !== "GamePass" && kind !== "Product") return notModelled(`Product info of type ${kind}`);
			request(context, "GetProductInfoAsync", id);
			return { PriceInRobux: marketOf(context.world).priceOf(kind, id), IsForSale: true, TargetId: id };
		},

		UserOwnsGamePassAsync: ({ context }, user: User, id: number) => {
			if (user.Id < 0) raise("UserOwnsGamePassAsync: invalid user");
			// The answer is that of the moment of asking, however long it takes to come back.
			const isOwned = marketOf(context.world).ownsPass(user.Id, id);
			request(context, "UserOwnsGamePassAsync", id);
			return isOwned;
		},
	},
});

lifecycle.playerJoined.add((player) =>
	marketOf(player.context.world).deliverOpen(player.context, player.get<number>("UserId")),
);
lifecycle.playerLeft.add((player) => marketOf(player.context.world).prompts.delete(player.get<number>("UserId")));
