import type { Session } from "server/Core/Sessions";
import { VIP_ATTRIBUTE, VIP_MARK } from "shared/PlayerData";

/** The attribute is for each client's chat, and the name is the one that Roblox draws over the character. */
export function showVipTag({ player, data }: Session): void {
	const isVip = data.passes.vip === true;
	player.SetAttribute(VIP_ATTRIBUTE, isVip || undefined);
	const humanoid = player.Character?.FindFirstChildOfClass("Humanoid");
	if (humanoid) humanoid.DisplayName = isVip ? `${VIP_MARK} ${player.DisplayName}` : player.DisplayName;
}
