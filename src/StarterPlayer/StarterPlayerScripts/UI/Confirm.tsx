import React from "@rbxts/react";
import { answerQuestion, question } from "client/State/confirm";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { commonText } from "shared/Locale/common";
import { useAtom } from "./hooks";
import { Badge, Button, Label, Modal, Panel, pin, px, wide } from "./kit";
import { Deal } from "./Store/Deal";
import { Depth, Icons, Palette, tint } from "./theme";

export function Confirm(): React.Element | undefined {
	const asked = useAtom(question);
	const balance = useAtom(() => playerState().gems);
	if (!asked) return undefined;
	if (asked.item !== undefined) return <Deal item={asked.item} />;
	const { text, gems } = asked;
	const isPaid = gems !== undefined;
	return (
		<Modal name="Confirm" depth={Depth.confirm} onBack={() => answerQuestion(false)}>
			<Panel size={px(360, 190)} {...pin("centre", 0, 10)} padding={14}>
				<Badge
					emoji={isPaid ? Icons.gems : "❓"}
					color={tint(Palette.gems, 0.5)}
					size={60}
					{...pin("top", 0, -46)}
				/>
				<Label text={text} textSize="key" size={wide(60)} position={px(0, 20)} />
				{isPaid && (
					<Label
						text={tr(commonText.youHaveGems, { gems: balance })}
						color={Palette.softInk}
						size={wide(24)}
						position={px(0, 80)}
					/>
				)}
				<Button
					name="No"
					text={tr(commonText.no)}
					color={Palette.white}
					size={px(140, 48)}
					{...pin("bottomLeft")}
					isDefault
					onPress={() => answerQuestion(false)}
				/>
				<Button
					name="Yes"
					text={isPaid ? tr(commonText.spend, { gems }) : tr(commonText.yes)}
					icon={isPaid ? Icons.gems : undefined}
					color={isPaid ? tint(Palette.gems, 0.35) : Palette.action}
					size={px(176, 48)}
					{...pin("bottomRight")}
					onPress={() => answerQuestion(true)}
				/>
			</Panel>
		</Modal>
	);
}
