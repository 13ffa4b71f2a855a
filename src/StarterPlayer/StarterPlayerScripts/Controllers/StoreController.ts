import { computed, subscribe } from "@rbxts/charm";
import { Players, TextChatService } from "@rbxts/services";
import { isConfirming } from "client/State/confirm";
import { tr } from "client/State/language";
import { onMessage, request } from "client/State/net";
import { playerState } from "client/State/player";
import { screen } from "client/State/screens";
import { toast } from "client/State/toasts";
import { itemLooks, nameOfItem, offerItem } from "client/UI/Store/items";
import { Palette } from "client/UI/theme";
import { Monetization } from "shared/Config/Monetization";
import { storeText } from "shared/Locale/store";
import { VIP_ATTRIBUTE, VIP_MARK } from "shared/PlayerData";
import { isOnOffer } from "shared/Rules/store";
import { playCue } from "./AudioController";
import type { Controller } from "./Controller";

const canOfferStarterPack = computed(() => {
	const state = playerState();
	return !state.seenTips.starterPack && isOnOffer(state, "starterPack") && screen() === "hud" && !isConfirming();
});

/** The game's only unprompted offer. It comes once, when the player is doing nothing else. */
function offerStarterPackOnce(): void {
	const stop = subscribe(canOfferStarterPack, (isDue) => {
		if (!isDue) return;
		// The level arrives just before the screens that celebrate it, and they go first.
		task.delay(Monetization.offerDelaySec, () => {
			if (!canOfferStarterPack()) return;
			stop();
			offerItem("starterPack");
			request("SeeTip", "starterPack");
		});
	});
}

function tagVips({ TextSource, PrefixText }: TextChatMessage): TextChatMessageProperties | undefined {
	const sender = TextSource && Players.GetPlayerByUserId(TextSource.UserId);
	if (sender?.GetAttribute(VIP_ATTRIBUTE) !== true) return undefined;
	const properties = new Instance("TextChatMessageProperties");
	properties.PrefixText = `<font color="#${Palette.guide.ToHex()}">${VIP_MARK} VIP</font> ${PrefixText}`;
	return properties;
}

export const StoreController: Controller = {
	start: () => {
		offerStarterPackOnce();
		TextChatService.OnIncomingMessage = tagVips;
		onMessage("Purchased", (item) => {
			playCue("coins");
			toast(tr(storeText.thanks, { name: nameOfItem(item) }), itemLooks[item].emoji);
		});
	},
};
