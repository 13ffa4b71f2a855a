import React from "@rbxts/react";
import { confirmGems } from "client/State/confirm";
import { tr } from "client/State/language";
import { request } from "client/State/net";
import { playerState } from "client/State/player";
import { buyItem } from "client/State/store";
import { toastRefusal } from "client/State/toasts";
import { useAtom, useGradually } from "client/UI/hooks";
import { patternIcons } from "client/UI/icons";
import { Box, Icon, Label, less, pin, px, wide } from "client/UI/kit";
import { effectOfItem, itemLooks, nameOfItem } from "client/UI/Store/items";
import { useBuyButton } from "client/UI/Store/useBuyButton";
import { Icons, Palette, tint } from "client/UI/theme";
import { type ItemId, Monetization, Passes, Products } from "shared/Config/Monetization";
import { type Pattern, Patterns } from "shared/Config/Patterns";
import type { Text } from "shared/Locale";
import { benchText } from "shared/Locale/bench";
import { commonText } from "shared/Locale/common";
import { patternNames } from "shared/Locale/materials";
import { storeText } from "shared/Locale/store";
import { whyNotBuyPattern } from "shared/Rules/materials";
import { isListed, isOnOffer } from "shared/Rules/store";
import { Card, CardButton, Heading, Page, PriceButton, Strip, useItemWidth } from "../parts";

type Row = (order: number) => React.Element;
type ItemProps = { readonly id: ItemId; readonly order: number };

/** These give too much to list on a card. */
const FEATURED: readonly ItemId[] = ["starterPack", "vip"];

const owned = () => `${Icons.tick} ${tr(storeText.owned)}`;

function BuyButton({ id, order }: ItemProps): React.Element {
	return <CardButton {...useBuyButton(id, () => buyItem(id))} order={order} />;
}

function Feature({ id, order }: ItemProps): React.Element {
	const { emoji, color } = itemLooks[id];
	const isNarrow = useItemWidth(math.huge) < 400;
	const text = less(isNarrow ? 84 : 204, isNarrow ? 88 : 40);
	return (
		<Strip order={order} height={isNarrow ? 150 : 84}>
			<Box color={tint(color, 0.8)} fadeTo={tint(color, 0.5)} radius={14} stroke={2}>
				<Icon emoji={emoji} size={54} {...pin("left", 10)} rotation={-6} />
				<Label text={nameOfItem(id)} textSize="title" align="Left" size={wide(30, 84)} position={px(76, 4)} />
				<Label text={effectOfItem(id)} textSize="small" align="Left" size={text} position={px(76, 34)} />
				<BuyButton id={id} order={order} />
			</Box>
		</Strip>
	);
}

function Item({ id, order }: ItemProps): React.Element | undefined {
	const canBuy = useAtom(() => isOnOffer(playerState(), id));
	if (canBuy && FEATURED.includes(id)) return <Feature id={id} order={order} />;
	if (!canBuy && !Passes.has(id)) return undefined;
	return (
		<Card order={order} {...itemLooks[id]} title={nameOfItem(id)} detail={canBuy ? effectOfItem(id) : owned()}>
			{canBuy && <BuyButton id={id} order={order} />}
		</Card>
	);
}

function GemBoost({ order }: { readonly order: number }): React.Element {
	const price = Monetization.boostGems;
	const ask = () =>
		confirmGems(tr(storeText.gemBoostAsk, { minutes: Products.byId.boost.boostMinutes! }), price, () =>
			request("UseGems", "boost", undefined),
		);
	return (
		<Card order={order} {...itemLooks.boost} title={tr(storeText.gemBoost)} detail={effectOfItem("boost")}>
			<PriceButton name="GemBoost" order={order} currency="gems" price={price} onPress={ask} />
		</Card>
	);
}

function PremiumPattern({ pattern, order }: { readonly pattern: Pattern; readonly order: number }): React.Element {
	const { id, unlockLevel, premiumGems = 0 } = pattern;
	const lock = useAtom(() => whyNotBuyPattern(playerState(), id));
	const name = tr(patternNames[id]);
	const ask = () =>
		confirmGems(tr(benchText.buyPatternAsk, { name }), premiumGems, () => request("UseGems", "premium", id));
	const button = { name: `Pattern.${id}`, order, onPress: () => (lock === undefined ? ask() : toastRefusal(lock)) };
	const isOwned = lock === "alreadyOwned";
	return (
		<Card
			order={order}
			emoji={patternIcons[id]}
			color={Palette.blue}
			title={name}
			detail={isOwned ? owned() : tr(storeText.pattern)}
		>
			{lock === "levelTooLow" ? (
				<CardButton {...button} icon={Icons.lock} text={tr(commonText.level, { level: unlockLevel })} isDim />
			) : (
				!isOwned && <PriceButton {...button} currency="gems" price={premiumGems} isDim={lock !== undefined} />
			)}
		</Card>
	);
}

function items(ids: readonly ItemId[]): Row[] {
	return ids.filter((id) => isListed(id)).map<Row>((id) => (order) => <Item key={id} id={id} order={order} />);
}

function section(title: Text, rows: readonly Row[]): Row[] {
	return rows.isEmpty() ? [] : [(order) => <Heading key={title.en} order={order} text={tr(title)} />, ...rows];
}

function storeRows(): Row[] {
	const products = Products.all.filter(({ id }) => !FEATURED.includes(id));
	const idsWith = (hasGems: boolean) =>
		products.filter(({ gems }) => (gems !== undefined) === hasGems).map(({ id }) => id);
	const patterns = Patterns.all
		.filter(({ premiumGems }) => premiumGems !== undefined)
		.map<Row>((pattern) => (order) => <PremiumPattern key={pattern.id} pattern={pattern} order={order} />);
	return [
		...items(["starterPack"]),
		...section(storeText.gems, items(idsWith(true))),
		...section(storeText.passes, items(Passes.ids)),
		...section(storeText.boosts, [...items(idsWith(false)), (order) => <GemBoost key="GemBoost" order={order} />]),
		...section(storeText.patterns, patterns),
	];
}

export function Store(): React.Element {
	return <Page>{useGradually(storeRows(), 2).map((row, order) => row(order))}</Page>;
}
