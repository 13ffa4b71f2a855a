import React from "@rbxts/react";
import { tr } from "client/State/language";
import { selectPlayer } from "client/State/player";
import { changeSettings } from "client/UI/actions";
import { percent } from "client/UI/format";
import { useAtom } from "client/UI/hooks";
import { Button, Gradually, Label, pin, ProgressBar, px, wide } from "client/UI/kit";
import { Metrics, Palette } from "client/UI/theme";
import { round } from "shared/Formulas";
import { settingsText } from "shared/Locale/phone";
import { Card, CardButton, Page } from "../parts";

const VOLUME_STEPS = 5;
const NEXT_LANGUAGE = { auto: "en", en: "id", id: "auto" } as const;

const saved = selectPlayer("settings");

function Volume({
	of,
	emoji,
	order,
}: {
	readonly of: "music" | "effects";
	readonly emoji: string;
	readonly order: number;
}): React.Element {
	const volume = useAtom(() => saved()[of]);
	const turn = (steps: number) => (): void =>
		changeSettings({ [of]: math.clamp(round(volume * VOLUME_STEPS) + steps, 0, VOLUME_STEPS) / VOLUME_STEPS });
	const button = { size: px(Metrics.touch), textSize: "title", color: Palette.blue, order } as const;
	return (
		<Card order={order} emoji={emoji} color={Palette.blue} title={tr(settingsText[of])}>
			<ProgressBar value={volume} size={wide(22, 126)} {...pin("bottomLeft", 12, -13)}>
				<Label text={percent(volume)} textSize="small" font="title" />
			</ProgressBar>
			<Button
				name={`Less.${of}`}
				{...button}
				text="-"
				{...pin("bottomRight", -59, -6)}
				isDim={volume === 0}
				onPress={turn(-1)}
			/>
			<Button
				name={`More.${of}`}
				{...button}
				text="+"
				{...pin("bottomRight", -7, -6)}
				isDim={volume === 1}
				onPress={turn(1)}
			/>
		</Card>
	);
}

export function Settings(): React.Element {
	const { haptics, graphics, language } = useAtom(saved);
	const cards = [
		<Volume key="Music" of="music" emoji="🎵" order={1} />,
		<Volume key="Effects" of="effects" emoji="🔔" order={2} />,
		<Card
			key="LanguageCard"
			order={3}
			emoji="🌍"
			color={Palette.action}
			title={tr(settingsText.language)}
			detail={tr(settingsText.languageAbout)}
		>
			<CardButton
				name="Language"
				order={3}
				text={tr(settingsText[language])}
				color={Palette.blue}
				onPress={() => changeSettings({ language: NEXT_LANGUAGE[language] })}
			/>
		</Card>,
		<Card
			key="GraphicsCard"
			order={4}
			emoji="🌈"
			color={Palette.pink}
			title={tr(settingsText.graphics)}
			detail={tr(settingsText.graphicsAbout)}
		>
			<CardButton
				name="Graphics"
				order={4}
				text={tr(settingsText[graphics])}
				color={Palette.blue}
				onPress={() => changeSettings({ graphics: graphics === "high" ? "low" : "high" })}
			/>
		</Card>,
		<Card
			key="HapticsCard"
			order={5}
			emoji="📳"
			color={Palette.guide}
			title={tr(settingsText.haptics)}
			detail={tr(settingsText.hapticsAbout)}
		>
			<CardButton
				name="Haptics"
				order={5}
				text={tr(haptics ? settingsText.on : settingsText.off)}
				color={haptics ? Palette.action : Palette.white}
				onPress={() => changeSettings({ haptics: !haptics })}
			/>
		</Card>,
	];
	return (
		<Page>
			<Gradually perFrame={1} items={cards} />
		</Page>
	);
}
