import { Players } from "@rbxts/services";
import type { Session } from "server/Core/Sessions";
import { unixTime } from "shared/Clock";
import { Daily, LoginRewards, type QuestId, Quests } from "shared/Config/Quests";
import { utcDay } from "shared/Formulas";
import { canClaimLogin, canClaimQuest, loginGift, questGift } from "shared/Rules/daily";
import type { Refusal } from "shared/Types";
import { give } from "./gifts";
import { dealQuests } from "./questRules";

const random = new Random();

export function claimLogin(session: Session): Refusal | undefined {
	const { daily, level } = session.data;
	if (!canClaimLogin(daily)) return "alreadyClaimed";
	session.set("daily", {
		...daily,
		lastLoginDay: daily.questDay,
		loginDay: (daily.loginDay + 1) % LoginRewards.size(),
	});
	give(session, loginGift(daily.loginDay, level), "login");
	return undefined;
}

export function claimQuest(session: Session, id: QuestId): Refusal | undefined {
	const { daily, level } = session.data;
	const quest = daily.quests.find((dealt) => dealt.id === id);
	if (!quest || !canClaimQuest(quest)) return quest?.claimed ? "alreadyClaimed" : "questNotDone";
	const quests = daily.quests.map((dealt) => (dealt === quest ? { ...dealt, claimed: true } : dealt));
	session.set("daily", { ...daily, quests });
	give(session, questGift(id, level), "quest");
	if (quests.every(({ claimed }) => claimed)) give(session, { gems: Daily.allQuestsGems }, "quest.all");
	return undefined;
}

export function advanceQuests(session: Session, amountFor: (id: QuestId) => number): void {
	const { daily } = session.data;
	const quests = daily.quests.map((quest) => {
		const progress = math.min(Quests.byId[quest.id].goal, quest.progress + amountFor(quest.id));
		return progress === quest.progress ? quest : { ...quest, progress };
	});
	if (quests.some((quest, index) => quest !== daily.quests[index])) session.set("daily", { ...daily, quests });
}

/** Deals new quests if the day has turned. Those that were done but never claimed are paid first. */
export function turnDay(session: Session): void {
	const today = utcDay(unixTime());
	if (today <= session.data.daily.questDay) return;
	for (const { id } of session.data.daily.quests.filter(canClaimQuest)) claimQuest(session, id);
	const quests = dealQuests(session.data, Players.GetPlayers().size() > 1, random);
	session.set("daily", { ...session.data.daily, questDay: today, quests });
}
