import { Players, SocialService } from "@rbxts/services";
import { tr } from "client/State/language";
import { request } from "client/State/net";
import { closeMenu } from "client/State/screens";
import { ownPlotId } from "client/State/shops";
import { toast, toastRefusal } from "client/State/toasts";
import type { OpenShop } from "client/State/town";
import { visitText } from "shared/Locale/social";
import { parseTownCode } from "shared/Rules/townCode";

export function visitShop(plotId: number): void {
	request("Visit", plotId);
	closeMenu();
}

export function goHome(): void {
	visitShop(ownPlotId());
}

export function likeShop({ ownerId }: OpenShop): void {
	request("Like", "shop", ownerId);
}

export function openTown(): void {
	request("OpenTown");
}

export function joinTown(typed: string): void {
	const code = parseTownCode(typed);
	if (code === undefined) toastRefusal("wrongTownCode");
	else request("JoinTown", code);
}

export function inviteFriends(): void {
	task.spawn(() => {
		const [ok, isAllowed] = pcall(() => SocialService.CanSendGameInviteAsync(Players.LocalPlayer));
		if (ok && isAllowed) SocialService.PromptGameInvite(Players.LocalPlayer);
		else toast(tr(visitText.cannotInvite), "💌");
	});
}
