import { untracked } from "@rbxts/charm";
import React from "@rbxts/react";
import { tr } from "client/State/language";
import { playerState, selectPlayer } from "client/State/player";
import { toast } from "client/State/toasts";
import { collectJar, openPhone } from "client/UI/actions";
import { decimal, whole } from "client/UI/format";
import { useAtom } from "client/UI/hooks";
import { Box, Button, Icon, Label, LAST_IN_ORDER, pin, px, wide } from "client/UI/kit";
import { OfferButton } from "client/UI/Store/OfferButton";
import { Icons, Metrics, Palette } from "client/UI/theme";
import { Album as AlbumRules } from "shared/Config/Economy";
import { albumText } from "shared/Locale/phone";
import { jarRate, ownsSlot } from "shared/Rules/album";
import { Notice, Page, Strip } from "../../parts";
import { Cases } from "./Cases";
import { Detail } from "./Detail";
import { Rack, SLOT_HEIGHT, SLOTS, useSlotWidth } from "./Rack";

const FIRST_CASE_ORDER = 100;
const cases = selectPlayer("album");

export function isJarFull(): boolean {
	const { cap } = jarRate(playerState());
	return cap > 0 && playerState().tipJar.amount >= cap;
}

function Jar(): React.Element {
	const amount = useAtom(() => math.floor(playerState().tipJar.amount));
	const perMin = useAtom(() => jarRate(playerState()).perMin);
	const cap = useAtom(() => math.floor(jarRate(playerState()).cap));
	const text = wide(18, 152);
	return (
		<Strip order={0} height={46}>
			<Icon emoji={Icons.jar} size={34} {...pin("left")} />
			<Label
				text={tr(albumText.jar, { amount: whole(amount), cap: whole(math.max(cap, amount)) })}
				textSize="small"
				font="title"
				align="Left"
				size={text}
				position={px(40, 0)}
			/>
			<Label
				text={perMin > 0 ? tr(albumText.rate, { rate: decimal(perMin) }) : tr(albumText.noRate)}
				textSize="small"
				color={Palette.softInk}
				align="Left"
				size={text.add(px(0, 10))}
				position={px(40, 18)}
			/>
			<Button
				name="Collect"
				order={1}
				text={tr(albumText.collect)}
				textSize="body"
				size={px(104, Metrics.touch)}
				{...pin("right", -2)}
				isDim={amount === 0}
				onPress={collectJar}
			/>
		</Strip>
	);
}

const openCase = (caseId: number) => openPhone("album", caseId);

function openSlot(slot: number): void {
	const caseId = untracked(playerState).display[slot];
	if (caseId === 0) toast(tr(albumText.pickCase));
	else openPhone("album", caseId);
}

/** The detail page is the case with that id. */
export function Album({ detail }: { readonly detail?: number }): React.Element {
	const album = useAtom(cases);
	const count = useAtom(() =>
		playerState()
			.display.filter((id) => id !== 0)
			.size(),
	);
	const slots = useAtom(() => SLOTS.filter((slot) => ownsSlot(playerState(), slot)).size());
	const isFull = useAtom(isJarFull);
	const slotWidth = useSlotWidth();
	if (detail !== undefined) return <Detail caseId={detail} />;
	if (album.isEmpty()) return <Notice emoji="📒" text={tr(albumText.empty)} />;
	return (
		<Page>
			<Jar />
			{isFull && <OfferButton item="nightShift" order={FIRST_CASE_ORDER - 2} size={px(164, Metrics.touch)} />}
			<Label
				order={2}
				text={tr(albumText.rack, { count, slots })}
				font="title"
				size={px(slotWidth, SLOT_HEIGHT)}
			/>
			<Rack order={10} onPick={openSlot} />
			<Strip order={FIRST_CASE_ORDER - 1} height={2}>
				<Box color={Palette.muted} />
			</Strip>
			<Cases order={FIRST_CASE_ORDER} onPick={openCase} />
			<Strip order={LAST_IN_ORDER} height={36}>
				<Label text={tr(albumText.cases, { most: AlbumRules.size })} textSize="small" color={Palette.softInk} />
			</Strip>
		</Page>
	);
}
