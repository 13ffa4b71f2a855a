import React, { useEffect } from "@rbxts/react";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { ordersOnTable } from "client/State/table";
import { Customers } from "shared/Config/Customers";
import { basePay, orderXp } from "shared/Formulas";
import { orderLine } from "shared/Locale/customers";
import { deviceNames } from "shared/Locale/materials";
import { newsText, orderText } from "shared/Locale/screens";
import type { Order } from "shared/PlotState";
import { wishesOf } from "shared/Rules/orders";
import { wishedCase } from "shared/Rules/wishedCase";
import { closeMenu, takeOrder } from "./actions";
import { nameOf } from "./customers";
import { whole } from "./format";
import { useAtom } from "./hooks";
import { Box, Button, CasePicture, Dialog, Label, less, List, Pill, pin, Portrait, px, wide, WishChip } from "./kit";
import { Icons, Palette, tint } from "./theme";

function Wanted({ order }: { readonly order: Order }): React.Element {
	const device = tr(deviceNames[order.device]);
	return (
		<Box
			size={new UDim2(0, 132, 1, 0)}
			color={tint(Palette.blue, 0.6)}
			fadeTo={tint(Palette.pink, 0.7)}
			radius={12}
		>
			<CasePicture recipe={wishedCase(order)} size={less(24, 56)} {...pin("top", 0, 12)} />
			<Label
				text={order.pairIndex === undefined ? device : tr(orderText.pair, { device })}
				font="title"
				size={wide(36, 8)}
				{...pin("bottom", 0, -2)}
			/>
		</Box>
	);
}

function Wishes({ order: { request } }: { readonly order: Order }): React.Element {
	const wishes = wishesOf(request);
	const isLarge = wishes.size() <= 2;
	const size = isLarge ? px(280, 46) : px(184, wishes.size() > 4 ? 30 : 40);
	return (
		<Box key="Wishes" size={wide(100)} position={px(0, 74)}>
			<List direction="row" gap={4} wraps />
			{wishes.map((kind, index) => (
				<WishChip key={kind} order={index} request={request} kind={kind} size={size} isLarge={isLarge} />
			))}
			{wishes.isEmpty() && (
				<Pill icon="🎁" text={tr(orderText.anything)} color={Palette.paper} size={px(210, 40)} />
			)}
		</Box>
	);
}

function Card({ order }: { readonly order: Order }): React.Element {
	const pay = basePay(order) * Customers.byId[order.customerType].cases;
	return (
		<Dialog name="OrderCard" size={px(544, 256)} onClose={closeMenu}>
			<Wanted order={order} />
			<Box size={less(144, 0)} {...pin("right")}>
				<Portrait of={order} size={64} position={px(0, 2)} />
				<Label text={nameOf(order)} textSize="title" align="Left" size={wide(28, 120)} position={px(76, 0)} />
				<Box size={wide(38, 118)} position={px(74, 31)} color={tint(Palette.guide)} radius={12}>
					<Label text={tr(orderLine(order))} textSize="small" size={less(12, 0)} {...pin("centre")} />
				</Box>
				<Wishes order={order} />
				<Pill
					icon={Icons.cash}
					text={`${whole(pay)}+`}
					textSize="small"
					color={tint(Palette.action)}
					size={px(104, 22)}
					{...pin("bottomLeft", 2, -30)}
				/>
				<Pill
					icon={Icons.xp}
					text={tr(newsText.xp, { xp: orderXp(order, playerState().passes.doubleXp) })}
					textSize="small"
					color={tint(Palette.blue)}
					size={px(104, 22)}
					{...pin("bottomLeft", 2, -1)}
				/>
				<Button
					name="MakeIt"
					text={tr(orderText.makeIt)}
					textSize="title"
					size={px(252, 52)}
					{...pin("bottomRight")}
					isDefault
					onPress={() => takeOrder(order.id)}
				/>
			</Box>
		</Dialog>
	);
}

export function OrderCard({ orderId }: { readonly orderId: number }): React.Element | undefined {
	const order = useAtom(() => ordersOnTable().find(({ id }) => id === orderId), [orderId]);
	useEffect(() => {
		if (!order) closeMenu();
	}, [order]);
	return order && <Card order={order} />;
}
