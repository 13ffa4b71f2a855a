import React, { useRef } from "@rbxts/react";
import { tr } from "client/State/language";
import { redeemCode } from "client/UI/actions";
import { GIFT_ICON } from "client/UI/gifts";
import { Box, Button, Icon, Label, less, List, pin, px, TextField, wide } from "client/UI/kit";
import { dailyText } from "shared/Locale/quests";

export function Codes(): React.Element {
	const typed = useRef("");
	const redeem = (): void => redeemCode(typed.current);
	return (
		<Box size={less(24, 0)} {...pin("centre")}>
			<List direction="column" alignY="Center" gap={6} />
			<Icon order={1} emoji={GIFT_ICON} size={40} />
			<Label order={2} text={tr(dailyText.codePrompt)} textSize="key" size={wide(42)} />
			<TextField
				name="Code"
				order={3}
				size={px(270, 48)}
				placeholder={tr(dailyText.codePlaceholder)}
				onChange={(text) => (typed.current = text)}
				onSubmit={redeem}
			/>
			<Button name="Redeem" order={4} text={tr(dailyText.redeem)} size={px(180, 48)} onPress={redeem} />
		</Box>
	);
}
