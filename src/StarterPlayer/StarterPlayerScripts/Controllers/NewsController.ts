import { subscribe } from "@rbxts/charm";
import { postToFeed } from "client/State/feed";
import { tr } from "client/State/language";
import { onMessage } from "client/State/net";
import { playerState, selectPlayer } from "client/State/player";
import { announce } from "client/State/screens";
import { toast, toastRefusal } from "client/State/toasts";
import { whole } from "client/UI/format";
import { Icons } from "client/UI/theme";
import { hudText, newsText } from "shared/Locale/screens";
import type { Reward } from "shared/Types";
import { playCue } from "./AudioController";
import type { Controller } from "./Controller";

function onReward(reward: Reward): void {
	if (reward.pairIndex !== 1) return announce({ kind: "reward", reward });
	// The second case's clock is already running, so nothing may stand in its way.
	playCue("coins");
	toast(`${Icons.star.rep(reward.stars)} ${tr(newsText.firstOfPair, { cash: whole(reward.cash) })}`, Icons.cash);
}

/** Turns what the server says into toasts and pop-ups. */
export const NewsController: Controller = {
	start: () => {
		onMessage("Refused", ({ reason }) => toastRefusal(reason));
		onMessage("Reward", onReward);
		onMessage("LevelUp", (levelUp) => announce({ kind: "levelUp", ...levelUp }));
		onMessage("StaffPaid", ({ employee, cash }) => {
			const { name } = playerState().employees[employee];
			postToFeed(tr(hudText.staffPaid, { name, cash: whole(cash) }), Icons.cash);
		});
		subscribe(selectPlayer("welcomeBack"), (summary) => summary && announce({ kind: "welcomeBack", ...summary }));
	},
};
