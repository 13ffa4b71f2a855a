import React from "@rbxts/react";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { ownShop } from "client/State/shops";
import { rushEmployee, upgradeEmployee } from "client/UI/actions";
import { percent } from "client/UI/format";
import { useAtom } from "client/UI/hooks";
import { stepIcons, tycoonIcons } from "client/UI/icons";
import { LAST_IN_ORDER } from "client/UI/kit";
import { Icons, Palette, tint } from "client/UI/theme";
import { QualityTiers, SpeedTiers } from "shared/Config/Employees";
import { type StepId, Steps } from "shared/Config/Steps";
import { Tycoon } from "shared/Config/Tycoon";
import { stepNames, tycoonNames } from "shared/Locale/names";
import { staffText } from "shared/Locale/phone";
import { missingLesson, upgradePrice, workOf } from "shared/Rules/staff";
import type { Employee } from "shared/Types";
import { Card, CardButton, PriceButton } from "../../parts";

interface Props {
	readonly employee: Employee;
	readonly index: number;
	readonly order: number;
}

export const STAFF_FACES: readonly string[] = Tycoon.all
	.filter(({ hires }) => hires === true)
	.map(({ id }) => tycoonIcons[id]);

export function StatusCard({ employee, index, order }: Props): React.Element {
	const isWorking = useAtom(() => workOf(ownShop(), index) !== undefined, [index]);
	const lacks = useAtom(() => missingLesson(employee, ownShop()), [employee]);
	const idle = lacks === undefined ? tr(staffText.idle) : tr(staffText.needsLesson, { step: tr(stepNames[lacks]) });
	return (
		<Card
			order={order}
			emoji={STAFF_FACES[index]}
			color={Palette.action}
			title={employee.name}
			detail={isWorking ? tr(staffText.working) : idle}
		>
			{isWorking && (
				<CardButton
					name="Rush"
					order={order + 50}
					icon={Icons.gems}
					text={tr(staffText.rush)}
					color={tint(Palette.gems, 0.35)}
					onPress={() => rushEmployee(index)}
				/>
			)}
		</Card>
	);
}

export function LessonCard({ employee, index, order, step }: Props & { readonly step: StepId }): React.Element {
	const price = useAtom(() => upgradePrice(playerState(), employee, step), [employee]);
	const { shelf, lessonCash } = Steps.byId[step].extra!;
	const name = { step: tr(stepNames[step]) };
	const isLearned = price === "alreadyOwned";
	const offer =
		price === "needsShelf"
			? tr(staffText.needsShelf, { shelf: tr(tycoonNames[shelf]) })
			: tr(staffText.lessonAbout, name);
	return (
		<Card
			order={isLearned ? LAST_IN_ORDER / 2 + order : order}
			emoji={stepIcons[step]}
			color={Palette.pink}
			title={tr(staffText.lesson, name)}
			detail={isLearned ? `${Icons.tick} ${tr(staffText.learned)}` : offer}
		>
			{!isLearned && (
				<PriceButton
					name={`Teach.${step}`}
					order={order}
					price={lessonCash}
					isDim={price === "needsShelf"}
					onPress={() => upgradeEmployee(index, step)}
				/>
			)}
		</Card>
	);
}

const STATS = {
	speed: {
		emoji: "⏰",
		figures: SpeedTiers.map(({ workSec }) => tostring(workSec)),
		now: staffText.speedNow,
		more: staffText.speedNext,
	},
	quality: {
		emoji: "🎯",
		figures: QualityTiers.map(({ matchBonusChance }) => percent(matchBonusChance)),
		now: staffText.qualityNow,
		more: staffText.qualityNext,
	},
} as const;

export function StatCard({
	employee,
	index,
	order,
	stat,
}: Props & { readonly stat: keyof typeof STATS }): React.Element {
	const { emoji, figures, now, more } = STATS[stat];
	const tier = employee[stat];
	const price = useAtom(() => upgradePrice(playerState(), employee, stat), [employee]);
	const canRise = typeIs(price, "number");
	return (
		<Card
			order={order}
			emoji={emoji}
			color={Palette.blue}
			title={tr(staffText[stat], { tier, most: figures.size() })}
			detail={tr(canRise ? more : now, { now: figures[tier - 1], next: figures[tier] })}
		>
			{canRise && (
				<PriceButton
					name={`Raise.${stat}`}
					order={order}
					price={price}
					onPress={() => upgradeEmployee(index, stat)}
				/>
			)}
		</Card>
	);
}
