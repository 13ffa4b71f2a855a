import { atom, effect, subscribe } from "@rbxts/charm";
import { shownJob } from "client/State/craft";
import { postToFeed } from "client/State/feed";
import { tr } from "client/State/language";
import { onMessage } from "client/State/net";
import { playerState, selectPlayer } from "client/State/player";
import { announce } from "client/State/screens";
import { toast, toastRefusal } from "client/State/toasts";
import { whole } from "client/UI/format";
import { GIFT_ICON, giftText } from "client/UI/gifts";
import { Icons } from "client/UI/theme";
import { dailyText } from "shared/Locale/quests";
import { hudText, newsText } from "shared/Locale/screens";
import { canClaimLogin } from "shared/Rules/daily";
import type { Reward } from "shared/Types";
import { playCue } from "./AudioController";
import type { Controller } from "./Controller";

/** The pay for the Old Club's first case, until its finale is over. */
const firstOfPair = atom<Reward>();

/** The second case's clock is already running, so this is a toast, which stands in nobody's way. */
function tellFirstOfPair(): void {
	const reward = firstOfPair();
	if (!reward || shownJob()?.order?.pairIndex === 1) return;
	firstOfPair(undefined);
	playCue("coins");
	toast(`${Icons.star.rep(reward.stars)} ${tr(newsText.firstOfPair, { cash: whole(reward.cash) })}`, Icons.cash);
}

function onReward(reward: Reward): void {
	if (reward.pairIndex === 1) firstOfPair(reward);
	else announce({ kind: "reward", reward });
}

/** Turns what the server says into toasts and pop-ups. */
export const NewsController: Controller = {
	start: () => {
		onMessage("Refused", ({ reason }) => toastRefusal(reason));
		onMessage("Reward", onReward);
		effect(tellFirstOfPair);
		onMessage("Gift", (gift) => {
			playCue("coins");
			toast(tr(dailyText.got, { gift: giftText(gift) }), GIFT_ICON);
		});
		onMessage("LevelUp", (levelUp) => announce({ kind: "levelUp", ...levelUp }));
		onMessage("StaffPaid", ({ employee, cash }) => {
			const { name } = playerState().employees[employee];
			postToFeed(tr(hudText.staffPaid, { name, cash: whole(cash) }), Icons.cash);
		});
		subscribe(selectPlayer("welcomeBack"), (summary, before) => {
			const hasNews = summary && (summary.earned > 0 || canClaimLogin(playerState().daily));
			if (hasNews && !before) announce({ kind: "welcomeBack" });
		});
	},
};
