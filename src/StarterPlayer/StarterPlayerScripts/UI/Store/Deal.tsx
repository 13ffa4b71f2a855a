import React from "@rbxts/react";
import { answerQuestion } from "client/State/confirm";
import { tr } from "client/State/language";
import { Box, Button, Icon, Label, less, Modal, Panel, pin, px, wide } from "client/UI/kit";
import { Depth, Palette, tint } from "client/UI/theme";
import { type ItemId, Products } from "shared/Config/Monetization";
import { storeText } from "shared/Locale/store";
import { PackContents } from "./art";
import { effectOfItem, itemLooks, nameOfItem } from "./items";
import { useBuyButton } from "./useBuyButton";

const ART_WIDTH = 132;
const BUTTON = px(150, 48);

/** One item, offered where it would help. Saying no is as easy as saying yes, and is where a gamepad starts. */
export function Deal({ item }: { readonly item: ItemId }): React.Element {
	const { emoji, color } = itemLooks[item];
	const buy = useBuyButton(item, () => answerQuestion(true));
	return (
		<Modal name="Deal" depth={Depth.confirm} onBack={() => answerQuestion(false)}>
			<Panel size={px(484, 204)} {...pin("centre")} padding={12}>
				<Box
					size={new UDim2(0, ART_WIDTH, 1, 0)}
					color={tint(color, 0.8)}
					fadeTo={tint(color, 0.35)}
					radius={12}
				>
					<Icon emoji={emoji} size={88} {...pin("centre")} rotation={-6} />
					<Icon emoji="✨" size={26} {...pin("topRight", -8, 14)} />
					<Icon emoji="✨" size={18} {...pin("bottomLeft", 10, -16)} />
				</Box>
				<Box size={less(ART_WIDTH + 14, 0)} {...pin("right")}>
					<Label text={nameOfItem(item)} textSize="title" size={wide(36)} />
					{item === "starterPack" ? (
						<PackContents product={Products.byId[item]} {...pin("top", 0, 40)} />
					) : (
						<Label
							text={effectOfItem(item)}
							textSize="key"
							font="body"
							color={Palette.softInk}
							size={wide(84)}
							position={px(0, 38)}
						/>
					)}
					<Button
						name="No"
						text={tr(storeText.noThanks)}
						color={Palette.white}
						size={BUTTON}
						{...pin("bottomLeft")}
						isDefault
						onPress={() => answerQuestion(false)}
					/>
					<Button {...buy} size={BUTTON} {...pin("bottomRight")} />
				</Box>
			</Panel>
		</Modal>
	);
}
