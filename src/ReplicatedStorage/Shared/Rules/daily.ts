import { LoginRewards, type QuestId, Quests } from "shared/Config/Quests";
import { loginCash, questCash } from "shared/Formulas";
import type { DailyState, DealtQuest, Gift } from "shared/Types";

export function canClaimLogin({ lastLoginDay, questDay }: DailyState): boolean {
	return lastLoginDay < questDay;
}

/** `day` counts from 0. */
export function loginGift(day: number, level: number): Gift {
	const gift = LoginRewards[day];
	return gift.cash === undefined ? gift : { ...gift, cash: loginCash(gift.cash, level) };
}

export function questGift(id: QuestId, level: number): Gift {
	const { minutes, gems } = Quests.byId[id];
	return { gems, cash: minutes === undefined ? undefined : questCash(minutes, level) };
}

export function canClaimQuest({ id, progress, claimed }: DealtQuest): boolean {
	return !claimed && progress >= Quests.byId[id].goal;
}
