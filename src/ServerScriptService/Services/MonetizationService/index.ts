import { MarketplaceService } from "@rbxts/services";
import { Events } from "server/Core/Events";
import { handle } from "server/Core/Net";
import type { Service, Session } from "server/Core/Sessions";
import { type ItemId, Passes, Products } from "shared/Config/Monetization";
import { isPretend } from "shared/Rules/store";
import type { Refusal } from "shared/Types";
import { checkPasses, confirmPurchase, grantPass } from "./passes";
import { grantProduct } from "./products";
import { processReceipt } from "./receipts";
import { showVipTag } from "./vipTag";

function buyForPretend(session: Session, id: ItemId): Refusal | undefined {
	if (!isPretend(id)) return "unavailable";
	if (Passes.has(id)) grantPass(session, Passes.byId[id]);
	else grantProduct(session, Products.byId[id]);
	return undefined;
}

export const MonetizationService: Service = {
	start: () => {
		MarketplaceService.ProcessReceipt = processReceipt;
		MarketplaceService.PromptGamePassPurchaseFinished.Connect(confirmPurchase);
		handle("BuyForPretend", buyForPretend);
		Events.passesChanged.Connect(showVipTag);
	},
	onJoin: (session) => {
		checkPasses(session);
		showVipTag(session);
		// Roblox gives a new character its name after it has announced it.
		session.trove.connect(session.player.CharacterAdded, () => task.defer(showVipTag, session));
	},
};
