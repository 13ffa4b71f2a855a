import React from "@rbxts/react";
import { tr } from "client/State/language";
import { affordableLesson } from "client/State/lessons";
import { playerState, selectPlayer } from "client/State/player";
import { openPhone, renameEmployee, shownEmployee } from "client/UI/actions";
import { useAtom } from "client/UI/hooks";
import { Button, Gradually, List, px, Tick } from "client/UI/kit";
import { Metrics, Palette } from "client/UI/theme";
import { EMPLOYEE_NAMES } from "shared/Config/Employees";
import { Steps } from "shared/Config/Steps";
import { staffText } from "shared/Locale/phone";
import type { Employee } from "shared/Types";
import { Card, CardButton, Notice, Page, Strip, useItemWidth } from "../../parts";
import { LessonCard, STAFF_FACES, StatCard, StatusCard } from "./cards";

const LESSONS = Steps.all
	.filter(({ extra }) => extra !== undefined)
	.sort((a, b) => a.extra!.lessonCash < b.extra!.lessonCash);

const hired = selectPlayer("employees");

export function canTeach(): boolean {
	return affordableLesson(playerState()) !== undefined;
}

interface Props {
	readonly employees: readonly Employee[];
	readonly index: number;
}

function Tabs({ employees, index }: Props): React.Element {
	return (
		<Strip order={0} height={Metrics.touch}>
			<List direction="row" />
			{employees.map(({ name }, at) => (
				<Button
					key={`Tab${at}`}
					name={`Employee.${at}`}
					order={at}
					size={new UDim2(1 / employees.size(), -Metrics.gap, 0, Metrics.touch)}
					icon={STAFF_FACES[at]}
					text={name}
					textSize="body"
					color={at === index ? Palette.blue : Palette.white}
					onPress={() => shownEmployee(at)}
				>
					{at === index && <Tick />}
				</Button>
			))}
		</Strip>
	);
}

function Names({ employees, index }: Props): React.Element {
	const width = useItemWidth(90);
	const free = EMPLOYEE_NAMES.filter((name) => !employees.some((other, at) => at !== index && other.name === name));
	return (
		<Page>
			{free.map((name, order) => (
				<Button
					key={name}
					name={`Name.${name}`}
					order={order}
					size={px(width, 52)}
					text={name}
					color={Palette.white}
					onPress={() => renameEmployee(index, name)}
				>
					{name === employees[index].name && <Tick />}
				</Button>
			))}
		</Page>
	);
}

function Sheet({ employees, index }: Props): React.Element {
	const who = { employee: employees[index], index };
	const cards = [
		<StatusCard key="Status" {...who} order={10} />,
		...LESSONS.map(({ id }, at) => <LessonCard key={id} {...who} step={id} order={20 + at} />),
		<StatCard key="Speed" {...who} stat="speed" order={30} />,
		<StatCard key="Quality" {...who} stat="quality" order={31} />,
		<Card
			key="Name"
			order={40}
			emoji="📛"
			color={Palette.gems}
			title={tr(staffText.rename)}
			detail={who.employee.name}
		>
			<CardButton
				name="Rename"
				order={40}
				text={tr(staffText.change)}
				color={Palette.white}
				onPress={() => openPhone("staff", index)}
			/>
		</Card>,
	];
	return (
		<Page>
			{employees.size() > 1 && <Tabs employees={employees} index={index} />}
			<Gradually perFrame={2} items={cards} />
		</Page>
	);
}

/** The detail page is the list of names for that employee. */
export function Staff({ detail }: { readonly detail?: number }): React.Element {
	const employees = useAtom(hired);
	const index = useAtom(shownEmployee);
	if (employees.isEmpty()) {
		return (
			<Notice
				emoji={STAFF_FACES[0]}
				text={tr(staffText.empty)}
				action={{ name: "Hire", text: tr(staffText.hire), onPress: () => openPhone("build") }}
			/>
		);
	}
	return detail === undefined ? (
		<Sheet employees={employees} index={index} />
	) : (
		<Names employees={employees} index={detail} />
	);
}
