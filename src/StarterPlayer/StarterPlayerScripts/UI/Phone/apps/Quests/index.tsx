import React from "@rbxts/react";
import { tr } from "client/State/language";
import { selectPlayer } from "client/State/player";
import { claimQuest } from "client/UI/actions";
import { giftText } from "client/UI/gifts";
import { useAtom } from "client/UI/hooks";
import { Gradually, Label } from "client/UI/kit";
import { Icons, Palette } from "client/UI/theme";
import { LEVEL_CAP } from "shared/Config/Levels";
import { BadgeGoals, Badges, Daily, Quests as QuestPool } from "shared/Config/Quests";
import { badgeHints, badgeNames, dailyText, questNames } from "shared/Locale/quests";
import { canClaimLogin, canClaimQuest, questGift } from "shared/Rules/daily";
import type { DealtQuest } from "shared/Types";
import { Card, CardButton, Heading, Page, Strip } from "../../parts";
import { LoginDays } from "./LoginDays";

const BADGE_GOALS = {
	fancy: BadgeGoals.fancyDelighted,
	shops: BadgeGoals.shopsVisited,
	rank: BadgeGoals.galleryRank,
	level: LEVEL_CAP,
};

const savedDaily = selectPlayer("daily");
const savedBadges = selectPlayer("badges");
const savedLevel = selectPlayer("level");

export function canClaim(): boolean {
	return canClaimLogin(savedDaily()) || savedDaily().quests.some(canClaimQuest);
}

function QuestCard({ quest, order }: { readonly quest: DealtQuest; readonly order: number }): React.Element {
	const { id, icon, goal } = QuestPool.byId[quest.id];
	const isReady = canClaimQuest(quest);
	const gift = giftText(questGift(id, useAtom(savedLevel)));
	return (
		<Card
			order={order}
			emoji={icon}
			color={Palette.guide}
			title={tr(questNames[id], { goal })}
			detail={quest.claimed ? `${Icons.tick} ${gift}` : gift}
		>
			{!quest.claimed && (
				<CardButton
					name={`Claim.${id}`}
					order={order}
					text={isReady ? tr(dailyText.claim) : `${quest.progress} / ${goal}`}
					isDim={!isReady}
					onPress={() => claimQuest(id)}
				/>
			)}
		</Card>
	);
}

export function Quests(): React.Element {
	const daily = useAtom(savedDaily);
	const badges = useAtom(savedBadges);
	const isAllDone = daily.quests.every(({ claimed }) => claimed);
	const rows = [
		<LoginDays key="Days" daily={daily} level={useAtom(savedLevel)} />,
		<Heading key="Today" order={20} text={tr(dailyText.today)} />,
		...daily.quests.map((quest, index) => <QuestCard key={quest.id} quest={quest} order={21 + index} />),
		<Strip key="AllThree" order={29} height={36}>
			<Label
				text={tr(isAllDone ? dailyText.allDone : dailyText.allThree, { gems: Daily.allQuestsGems })}
				textSize="small"
				color={Palette.softInk}
			/>
		</Strip>,
		<Heading key="Badges" order={30} text={tr(dailyText.badges)} />,
		...Badges.all.map(({ id, icon }, index) => (
			<Card
				key={id}
				order={31 + index}
				emoji={icon}
				color={id in badges ? Palette.action : Palette.muted}
				title={tr(badgeNames[id])}
				detail={`${id in badges ? Icons.tick : Icons.lock} ${tr(badgeHints[id], BADGE_GOALS)}`}
			/>
		)),
	];
	return (
		<Page>
			<Gradually perFrame={1} items={rows} />
		</Page>
	);
}
