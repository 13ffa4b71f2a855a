import React from "@rbxts/react";
import { tr } from "client/State/language";
import { bench } from "client/State/player";
import { RichKid } from "shared/Config/Customers";
import { basePay, payout } from "shared/Formulas";
import { orderText } from "shared/Locale/screens";
import { judge } from "shared/Rules/orders";
import { acceptOffer, haggle } from "./actions";
import { whole } from "./format";
import { useAtom } from "./hooks";

import { Box, Button, Countdown, Dialog, Label, less, Pill, pin, Portrait, px, wide } from "./kit";
import { Icons, Palette, tint } from "./theme";

/** The Rich Kid's offer for a finished case. */
export function Offer(): React.Element | undefined {
	const current = useAtom(bench);
	const offer = current?.job.offer;
	const order = current?.job.order;
	if (!order || offer === undefined) return undefined;
	const terms = judge(current.job, order);
	const payAt = (multiplier: number): string => whole(payout(basePay(order), { ...terms, offer: multiplier }).pay);
	return (
		<Dialog name="Offer" size={px(520, 230)} onClose={acceptOffer} hidesClose>
			<Box size={new UDim2(0, 140, 1, 0)} color={tint(Palette.guide, 0.6)} fadeTo={Palette.guide} radius={12}>
				<Portrait of={order} size={116} {...pin("top", 0, 14)} />
				<Pill
					icon={Icons.cash}
					text={payAt(offer)}
					textSize="title"
					size={wide(44, 24)}
					{...pin("bottom", 0, -16)}
				/>
			</Box>
			<Box size={less(152, 0)} {...pin("right")}>
				<Label text={tr(orderText.offer, { cash: payAt(offer) })} textSize="title" size={wide(64)} />
				<Label
					text={tr(orderText.haggleOdds, { cash: payAt(offer * RichKid.haggleMult) })}
					color={Palette.softInk}
					size={wide(44)}
					position={px(0, 68)}
				/>
				<Countdown
					since={current.status.since}
					seconds={RichKid.answerSec}
					color={Palette.guide}
					size={wide(12, 8)}
					{...pin("top", 0, 124)}
				/>
				<Button
					name="Haggle"
					icon="🎲"
					text={tr(orderText.haggle)}
					color={Palette.blue}
					size={px(166, 54)}
					{...pin("bottomLeft")}
					onPress={haggle}
				/>
				<Button
					name="Accept"
					icon="🤝"
					text={tr(orderText.accept)}
					size={px(166, 54)}
					{...pin("bottomRight")}
					isDefault
					onPress={acceptOffer}
				/>
			</Box>
		</Dialog>
	);
}
