import React from "@rbxts/react";
import { tr } from "client/State/language";
import { guideText } from "shared/Locale/guide";
import { endSweep } from "./actions";
import { Button, Label, Modal, Panel, pin, px } from "./kit";
import { Palette } from "./theme";

/** The words over a new player's first look at the town. */
export function Sweep(): React.Element {
	return (
		<Modal name="Sweep" dim={0} onBack={endSweep}>
			<Panel size={px(360, 52)} {...pin("bottom", -20, -20)} color={Palette.guide} radius="round">
				<Label text={tr(guideText.welcome)} textSize="title" />
			</Panel>
			<Button
				name="Skip"
				text={tr(guideText.skip)}
				color={Palette.white}
				size={px(110, 48)}
				{...pin("bottomRight", -16, -18)}
				onPress={endSweep}
			/>
		</Modal>
	);
}
