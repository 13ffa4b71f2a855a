import { tr } from "client/State/language";
import { request } from "client/State/net";
import { toast, toastRefusal } from "client/State/toasts";
import { MAX_CODE_LENGTH, type QuestId } from "shared/Config/Quests";
import { dailyText } from "shared/Locale/quests";
import { shortText } from "shared/Remotes/checks";
import { normalizeCode } from "shared/Rules/typedCode";

export function claimLogin(): void {
	request("ClaimLogin");
}

export function claimQuest(id: QuestId): void {
	request("ClaimQuest", id);
}

export function redeemCode(typed: string): void {
	const code = normalizeCode(typed);
	if (code === "") toast(tr(dailyText.typeFirst));
	else if (shortText(MAX_CODE_LENGTH)(code)) request("RedeemCode", code);
	else toastRefusal("unknownCode");
}
