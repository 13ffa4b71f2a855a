import React from "@rbxts/react";
import { tr } from "client/State/language";
import { squareText } from "shared/Locale/gallery";
import { closeMenu, takePhoto } from "./actions";
import { Button, CloseButton, Modal, pin, px } from "./kit";

/** At the photo spot, with the whole screen left to the picture. */
export function Photo(): React.Element {
	return (
		<Modal name="Photo" dim={0} onBack={closeMenu}>
			<Button
				name="Snap"
				icon="📷"
				text={tr(squareText.takePhoto)}
				size={px(140, 54)}
				{...pin("bottomRight", -16, -18)}
				isDefault
				onPress={takePhoto}
			/>
			<CloseButton {...pin("topRight", -16, 12)} onPress={closeMenu} />
		</Modal>
	);
}
