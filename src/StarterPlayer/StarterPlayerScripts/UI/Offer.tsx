import React from "@rbxts/react";
import { tr } from "client/State/language";
import { bench } from "client/State/player";
import { RichKid } from "shared/Config/Customers";
import { orderText } from "shared/Locale/screens";
import { acceptOffer, haggle } from "./actions";
import { decimal } from "./format";
import { useAtom } from "./hooks";
import { customerIcons } from "./icons";
import { Box, Button, Countdown, Dialog, Icon, Label, less, pin, px, wide } from "./kit";
import { Palette, tint } from "./theme";

/** The Rich Kid's offer for a finished case. */
export function Offer(): React.Element | undefined {
	const current = useAtom(bench);
	const offer = current?.job.offer;
	if (!current || offer === undefined) return undefined;
	return (
		<Dialog name="Offer" size={px(520, 230)} onClose={acceptOffer} hidesClose>
			<Box size={new UDim2(0, 140, 1, 0)} color={tint(Palette.guide, 0.6)} fadeTo={Palette.guide} radius={12}>
				<Icon emoji={customerIcons.richKid} size={92} {...pin("centre", 0, -26)} />
				<Label text={`×${decimal(offer)}`} textSize="hero" size={wide(44)} {...pin("bottom", 0, -20)} />
			</Box>
			<Box size={less(152, 0)} {...pin("right")}>
				<Label text={tr(orderText.offer, { offer: decimal(offer) })} textSize="title" size={wide(64)} />
				<Label
					text={tr(orderText.haggleOdds, { offer: decimal(offer * RichKid.haggleMult) })}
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
