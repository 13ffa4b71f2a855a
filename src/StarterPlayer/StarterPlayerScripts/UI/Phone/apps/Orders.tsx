import React from "@rbxts/react";
import { tr } from "client/State/language";
import { ownShop } from "client/State/shops";
import { openOrderCard } from "client/UI/actions";
import { nameOf } from "client/UI/customers";
import { useAtom } from "client/UI/hooks";
import { customerIcons } from "client/UI/icons";
import { wishLook } from "client/UI/kit";
import { Palette } from "client/UI/theme";
import { deviceNames } from "shared/Locale/materials";
import { ordersText } from "shared/Locale/phone";
import type { Area, Order } from "shared/PlotState";
import { wishesOf } from "shared/Rules/orders";
import { Card, CardButton, Notice, Page } from "../parts";

/** The player's own work first. Those still in the street, or on their way out, are not listed. */
const LISTED: readonly Area[] = ["bench", "table", "staff", "seat", "cashier"];

function isListed({ state, place }: Order): boolean {
	return LISTED.includes(place.area) && state !== "CREATED" && state !== "PICKUP" && state !== "THIEF_CAUGHT";
}

function whereIs({ place }: Order, staff: readonly string[]): string {
	if (place.area === "staff") return tr(ordersText.withStaff, { name: staff[place.spot] });
	return tr(
		place.area === "bench" ? ordersText.onBench : place.area === "table" ? ordersText.onTable : ordersText.inLine,
	);
}

export function Orders(): React.Element {
	const { orders, staff } = useAtom(ownShop);
	const listed = orders.filter(isListed);
	if (listed.isEmpty()) return <Notice emoji="🔔" text={tr(ordersText.empty)} />;
	return (
		<Page>
			{listed.map((order, index) => {
				const turn = LISTED.indexOf(order.place.area) * listed.size() + index;
				const wishes = wishesOf(order.request).map((kind) => wishLook(order.request, kind).emoji);
				const detail = `${tr(deviceNames[order.device])} ${wishes.join("")}\n${whereIs(order, staff)}`;
				return (
					<Card
						key={`Order${order.id}`}
						order={turn}
						emoji={customerIcons[order.customerType]}
						color={Palette.blue}
						title={nameOf(order)}
						detail={detail}
					>
						{order.state === "ON_WAITING_TABLE" && (
							<CardButton
								name={`View.${order.place.spot}`}
								order={turn}
								text={tr(ordersText.view)}
								onPress={() => openOrderCard(order.id)}
							/>
						)}
					</Card>
				);
			})}
		</Page>
	);
}
