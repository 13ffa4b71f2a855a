import React from "@rbxts/react";
import { tr } from "client/State/language";
import { Gradually } from "client/UI/kit";
import { type ItemId, Passes, Products } from "shared/Config/Monetization";
import { Patterns } from "shared/Config/Patterns";
import type { Text } from "shared/Locale";
import { storeText } from "shared/Locale/store";
import { isListed } from "shared/Rules/store";
import { Heading, Page } from "../../parts";
import { GemBoost, PremiumPattern } from "./forGems";
import { GEM_PACKS, Item } from "./forRobux";

type Row = (order: number) => React.Element;

function items(ids: readonly ItemId[]): Row[] {
	return ids.filter((id) => isListed(id)).map<Row>((id) => (order) => <Item key={id} id={id} order={order} />);
}

function section(title: Text, rows: readonly Row[]): Row[] {
	return rows.isEmpty() ? [] : [(order) => <Heading key={title.en} order={order} text={tr(title)} />, ...rows];
}

function storeRows(): Row[] {
	const boosts = Products.all.filter(({ gems }) => gems === undefined).map(({ id }) => id);
	const patterns = Patterns.all
		.filter(({ premiumGems }) => premiumGems !== undefined)
		.map<Row>((pattern) => (order) => <PremiumPattern key={pattern.id} pattern={pattern} order={order} />);
	return [
		...items(["starterPack"]),
		...section(storeText.gems, items(GEM_PACKS)),
		...section(storeText.passes, items(Passes.ids)),
		...section(storeText.boosts, [...items(boosts), (order) => <GemBoost key="GemBoost" order={order} />]),
		...section(storeText.patterns, patterns),
	];
}

export function Store(): React.Element {
	return (
		<Page>
			<Gradually perFrame={2} items={storeRows().map((row, order) => row(order))} />
		</Page>
	);
}
