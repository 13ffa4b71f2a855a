import { tr } from "client/State/language";
import { bench, playerState } from "client/State/player";
import { ordersOnTable } from "client/State/table";
import { approachBench, collectJar, openOrderCard, openPhone, openStaff } from "client/UI/actions";
import { nameOf } from "client/UI/customers";
import { whole } from "client/UI/format";
import { Spots } from "shared/Config/Layout";
import { promptText } from "shared/Locale/screens";

export interface Offer {
	readonly action: string;
	readonly object: string;
	readonly trigger: () => void;
}

export interface ShopPrompt {
	readonly name: string;
	/** In plot space. Only its place on the floor counts. */
	readonly spot: CFrame;
	/** In studs. */
	readonly reach: number;
	/** What it does now, if anything. */
	readonly offer: () => Offer | undefined;
}

function orderOffer(slot: number): Offer | undefined {
	const order = ordersOnTable().find(({ place }) => place.spot === slot);
	return order && { action: tr(promptText.order), object: nameOf(order), trigger: () => openOrderCard(order.id) };
}

function benchOffer(): Offer {
	const state = bench()?.status.state;
	const action = state === undefined ? "freestyle" : state === "TAKEN_BY_PLAYER" ? "start" : "resume";
	return { action: tr(promptText[action]), object: tr(promptText.bench), trigger: approachBench };
}

function jarOffer(): Offer | undefined {
	const cash = math.floor(playerState().tipJar.amount);
	if (cash === 0) return undefined;
	return { action: tr(promptText.collect, { cash: whole(cash) }), object: tr(promptText.jar), trigger: collectJar };
}

function rackOffer(): Offer | undefined {
	if (playerState().album.isEmpty()) return undefined;
	return { action: tr(promptText.arrange), object: tr(promptText.rack), trigger: () => openPhone("album") };
}

function staffOffer(index: number): Offer | undefined {
	const name = playerState().employees[index]?.name;
	return name === undefined
		? undefined
		: { action: tr(promptText.train), object: name, trigger: () => openStaff(index) };
}

export const SHOP_PROMPTS: readonly ShopPrompt[] = [
	...Spots.tableSlots.map((spot, slot) => ({ name: "Order", spot, reach: 7, offer: () => orderOffer(slot) })),
	{ name: "Bench", spot: Spots.bench.Lerp(Spots.benchPlayer, 0.5), reach: 5.5, offer: benchOffer },
	{ name: "Jar", spot: Spots.tipJar, reach: 4.5, offer: jarOffer },
	{ name: "Rack", spot: Spots.rack, reach: 5, offer: rackOffer },
	...Spots.staff.map(({ bench }, index) => ({
		name: "Staff",
		spot: bench,
		reach: 5,
		offer: () => staffOffer(index),
	})),
];
