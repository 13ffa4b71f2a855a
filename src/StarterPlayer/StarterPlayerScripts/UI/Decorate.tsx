import React from "@rbxts/react";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { DecorSlots, type DecorVariantId, DecorVariants } from "shared/Config/Decor";
import { decorNames, decorSlotNames } from "shared/Locale/decor";
import { decorText } from "shared/Locale/phone";
import { decorPrice, decorRefusal } from "shared/Rules/building";
import { chosenVariant } from "shared/ShopPlan";
import { buyDecor, openPhone, placeDecor, previewDecor } from "./actions";
import { whole } from "./format";
import { useAtom } from "./hooks";
import { Button, type ButtonProps, Chevron, CloseButton, Label, Modal, Panel, pin, px } from "./kit";
import { Icons, Metrics, Palette, tint } from "./theme";

function backToApp(): void {
	openPhone("decor");
}

function useMainAction(id: DecorVariantId): Pick<ButtonProps, "text" | "icon" | "color" | "isDim" | "onPress"> {
	const { slot, vip } = DecorVariants.byId[id];
	const refusal = useAtom(() => decorRefusal(playerState(), id), [id]);
	const isInUse = useAtom(() => chosenVariant(playerState(), slot) === id, [id]);
	if (isInUse && DecorSlots.byId[slot].default === undefined) {
		return { text: tr(decorText.remove), color: Palette.white, onPress: () => placeDecor(slot) };
	}
	if (isInUse) return { text: tr(decorText.inUse), icon: Icons.tick, color: Palette.white, onPress: backToApp };
	if (refusal === "alreadyOwned")
		return { text: tr(decorText.use), color: Palette.blue, onPress: () => placeDecor(slot, id) };
	const { currency, amount } = decorPrice(id);
	return {
		text: vip ? tr(decorText.vipOnly) : tr(decorText.buy, { price: whole(amount) }),
		icon: vip ? Icons.lock : Icons[currency],
		color: currency === "gems" ? tint(Palette.gems, 0.35) : Palette.action,
		isDim: refusal !== undefined,
		onPress: () => buyDecor(id),
	};
}

/** The bar under a decor preview, which leaves the shop in view. */
export function Decorate({ variant }: { readonly variant: DecorVariantId }): React.Element {
	const { slot } = DecorVariants.byId[variant];
	const choices = DecorVariants.ids.filter((id) => DecorVariants.byId[id].slot === slot);
	const index = choices.indexOf(variant);
	const position = tr(decorText.position, {
		slot: tr(decorSlotNames[slot]),
		index: index + 1,
		count: choices.size(),
	});
	const step = (by: number) => (): void => previewDecor(choices[(index + by) % choices.size()]);
	const arrow = { size: px(Metrics.touch + 4), color: Palette.guide, visible: choices.size() > 1 };
	return (
		<Modal name="Decorate" dim={0} onBack={backToApp}>
			<Panel size={px(590, 68)} {...pin("bottom", 0, -12)} radius="round" padding={10}>
				<Button name="Previous" {...arrow} {...pin("left")} order={2} onPress={step(-1)}>
					<Chevron points="left" />
				</Button>
				<Label text={tr(decorNames[variant])} textSize="key" size={px(214, 26)} position={px(52, 0)} />
				<Label
					text={position}
					textSize="small"
					color={Palette.softInk}
					size={px(214, 20)}
					position={px(52, 27)}
				/>
				<Button name="Next" {...arrow} {...pin("left", 270)} order={1} onPress={step(1)}>
					<Chevron points="right" />
				</Button>
				<Button name="Choose" {...useMainAction(variant)} size={px(180, 48)} {...pin("right", -58)} order={3} />
				<CloseButton {...pin("right", -2)} onPress={backToApp} />
			</Panel>
		</Modal>
	);
}
