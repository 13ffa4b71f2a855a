import React from "@rbxts/react";
import { tr } from "client/State/language";
import { playerState, selectPlayer } from "client/State/player";
import { build } from "client/UI/actions";
import { useAtom } from "client/UI/hooks";
import { tycoonIcons } from "client/UI/icons";
import { Gradually } from "client/UI/kit";
import { Icons, Palette } from "client/UI/theme";
import { Steps } from "shared/Config/Steps";
import { Tycoon, type TycoonItem } from "shared/Config/Tycoon";
import { commonText } from "shared/Locale/common";
import { stepNames, tycoonNames } from "shared/Locale/names";
import { buildText } from "shared/Locale/phone";
import { tycoonLock, tycoonRefusal } from "shared/Rules/building";
import { Card, CardButton, Page, PriceButton } from "../parts";

const builtItems = selectPlayer("tycoon");

export function canBuild(): boolean {
	return Tycoon.ids.some((id) => tycoonRefusal(playerState(), id) === undefined);
}

function about({ id, hires }: TycoonItem): string {
	const step = Steps.all.find(({ extra }) => extra?.shelf === id);
	return step
		? tr(buildText.shelf, { step: tr(stepNames[step.id]) })
		: tr(hires ? buildText.hires : buildText.expands);
}

function Item({ item, order }: { readonly item: TycoonItem; readonly order: number }): React.Element {
	const { id, cash, unlockLevel } = item;
	const lock = useAtom(() => tycoonLock(playerState(), id));
	const isBuilt = lock === "alreadyOwned";

	const button = { name: `Build.${id}`, order, onPress: () => build(id) };
	return (
		<Card
			order={order}
			emoji={tycoonIcons[id]}
			color={isBuilt ? Palette.action : Palette.guide}
			title={tr(tycoonNames[id])}
			detail={isBuilt ? `${Icons.tick} ${tr(buildText.built)}` : about(item)}
		>
			{lock === "levelTooLow" ? (
				<CardButton {...button} icon={Icons.lock} text={tr(commonText.level, { level: unlockLevel })} isDim />
			) : (
				!isBuilt && <PriceButton {...button} price={cash} isDim={lock !== undefined} />
			)}
		</Card>
	);
}

export function Build(): React.Element {
	const built = useAtom(builtItems);
	// What is built sinks to the end, so that the next thing to buy is always on top.
	const items = [...Tycoon.all.filter(({ id }) => !built[id]), ...Tycoon.all.filter(({ id }) => built[id] === true)];
	return (
		<Page>
			<Gradually
				perFrame={3}
				items={items.map((item, order) => (
					<Item key={item.id} item={item} order={order} />
				))}
			/>
		</Page>
	);
}
