import { untracked } from "@rbxts/charm";
import React, { memo } from "@rbxts/react";
import { tr } from "client/State/language";
import { playerState, selectPlayer } from "client/State/player";
import { toast } from "client/State/toasts";
import { collectJar, openPhone } from "client/UI/actions";
import { decimal, whole } from "client/UI/format";
import { useAtom, useGradually } from "client/UI/hooks";
import { Box, Button, CasePicture, Icon, Label, LAST_IN_ORDER, less, pin, px, wide } from "client/UI/kit";
import { OfferButton } from "client/UI/Store/OfferButton";
import { Icons, Metrics, Palette } from "client/UI/theme";
import { Album as AlbumRules } from "shared/Config/Economy";
import { albumText } from "shared/Locale/phone";
import { jarRate, ownsSlot } from "shared/Rules/album";
import type { AlbumCase } from "shared/Types";
import { Notice, Page, Strip, useItemWidth } from "../../parts";
import { Detail } from "./Detail";
import { Rack, SLOT_HEIGHT, SLOTS, useSlotWidth } from "./Rack";

const FIRST_CASE_ORDER = 100;
const cases = selectPlayer("album");

export function isJarFull(): boolean {
	const { amount } = playerState().tipJar;
	return amount >= 1 && amount >= jarRate(playerState()).cap;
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

const Entry = memo(({ entry, order }: { readonly entry: AlbumCase; readonly order: number }) => {
	const { id, recipe, starred } = entry;
	const isDisplayed = useAtom(() => playerState().display.includes(id));
	const isHeld = useAtom(() => playerState().equipped === id);
	return (
		<Button
			name={`Case.${id}`}
			order={order}
			size={px(useItemWidth(66), 92)}
			radius={12}
			color={Palette.white}
			onPress={() => openPhone("album", id)}
		>
			<CasePicture recipe={recipe} size={less(14, 14)} {...pin("centre")} />
			{starred && <Icon emoji={Icons.star} size={20} {...pin("topRight", 3, -3)} zIndex={2} />}
			{isDisplayed && <Icon emoji={Icons.jar} size={20} {...pin("bottomLeft", -2, 2)} zIndex={2} />}
			{isHeld && <Icon emoji="✋" size={20} {...pin("bottomRight", 2, 2)} zIndex={2} />}
		</Button>
	);
});

function Entries({ album }: { readonly album: readonly AlbumCase[] }): React.Element {
	const newestFirst = album.map((_, index) => album[album.size() - 1 - index]);
	return (
		<>
			{useGradually(newestFirst, 1).map((entry, index) => (
				<Entry key={`Entry${entry.id}`} entry={entry} order={FIRST_CASE_ORDER + index} />
			))}
		</>
	);
}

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
			<Entries album={album} />
			<Strip order={LAST_IN_ORDER} height={36}>
				<Label text={tr(albumText.cases, { most: AlbumRules.size })} textSize="small" color={Palette.softInk} />
			</Strip>
		</Page>
	);
}
