import React, { memo } from "@rbxts/react";
import { playerState } from "client/State/player";
import { toastRefusal } from "client/State/toasts";
import { useAtom } from "client/UI/hooks";
import { Button, CasePicture, Gradually, Icon, Label, less, pin, px, Tick } from "client/UI/kit";
import { offerItem } from "client/UI/Store/items";
import { Icons, Metrics, Palette, tint } from "client/UI/theme";
import { Rack as RackRules } from "shared/Config/Economy";
import { caseInSlot, ownsSlot, passForSlot } from "shared/Rules/album";
import { useItemWidth } from "../../parts";

export const SLOTS: readonly number[] = table.create(RackRules.maxSlots, 0).map((_, slot) => slot);

export const SLOT_HEIGHT = 56;

export function useSlotWidth(): number {
	return useItemWidth(Metrics.touch);
}

interface Props {
	/** Of the first slot on the page. */
	readonly order: number;
	readonly onPick: (slot: number) => void;
	/** The case whose slot is ticked. */
	readonly caseId?: number;
}

function explainLock(slot: number): void {
	if (!offerItem(passForSlot(slot)!)) toastRefusal("slotLocked");
}

const Slot = memo(({ slot, order, onPick, caseId }: Props & { readonly slot: number }) => {
	const isOwned = useAtom(() => ownsSlot(playerState(), slot));
	const recipe = useAtom(() => caseInSlot(playerState(), slot));
	const isTicked = useAtom(() => playerState().display[slot] === caseId, [caseId]);
	return (
		<Button
			name={`RackSlot.${slot}`}
			order={order + slot}
			size={px(useSlotWidth(), SLOT_HEIGHT)}
			radius={10}
			color={tint(Palette.guide, 0.5)}
			isDim={!isOwned}
			onPress={() => (isOwned ? onPick(slot) : explainLock(slot))}
		>
			{recipe && <CasePicture recipe={recipe} size={less(10, 10)} {...pin("centre")} />}
			{!recipe && isOwned && <Label text="+" textSize="title" />}
			{!isOwned && <Icon emoji={Icons.lock} size={22} {...pin("centre")} />}
			{isTicked && <Tick />}
		</Button>
	);
});

/** The rack's slots, as items of a page. Keep `onPick` the same from one render to the next. */
export function Rack(props: Props): React.Element {
	return (
		<Gradually
			perFrame={1}
			items={SLOTS.map((slot) => (
				<Slot key={`Slot${slot}`} {...props} slot={slot} />
			))}
		/>
	);
}
