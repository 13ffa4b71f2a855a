import React, { memo } from "@rbxts/react";
import { playerState, selectPlayer } from "client/State/player";
import { useAtom } from "client/UI/hooks";
import { Box, Button, CasePicture, Gradually, Icon, less, pin, px } from "client/UI/kit";
import { Icons, Palette, shade, tint } from "client/UI/theme";
import type { AlbumCase } from "shared/Types";
import { useItemWidth } from "../../parts";

interface CasesProps {
	readonly order: number;
	readonly onPick: (caseId: number) => void;
}

const cases = selectPlayer("album");

/** What a case earns by being popular in the gallery. */
function GoldFrame(): React.Element {
	return (
		<Box
			key="GoldFrame"
			size={less(10, 10)}
			{...pin("centre")}
			radius={8}
			stroke={3}
			strokeColor={shade(Palette.guide, 0.15)}
		>
			<Icon emoji="🏅" size={20} {...pin("topLeft", -8, -8)} />
		</Box>
	);
}

const Entry = memo(({ entry, order, onPick }: CasesProps & { readonly entry: AlbumCase }) => {
	const { id, recipe, starred } = entry;
	const isDisplayed = useAtom(() => playerState().display.includes(id));
	const isHeld = useAtom(() => playerState().equipped === id);
	const isFramed = useAtom(() => playerState().framedCases.includes(id));
	return (
		<Button
			name={`Case.${id}`}
			order={order}
			size={px(useItemWidth(66), 92)}
			radius={12}
			color={isFramed ? tint(Palette.guide, 0.3) : Palette.white}
			onPress={() => onPick(id)}
		>
			<CasePicture recipe={recipe} size={less(14, 14)} {...pin("centre")} />
			{isFramed && <GoldFrame />}
			{starred && <Icon emoji={Icons.star} size={20} {...pin("topRight", 3, -3)} zIndex={2} />}
			{isDisplayed && <Icon emoji={Icons.jar} size={20} {...pin("bottomLeft", -2, 2)} zIndex={2} />}
			{isHeld && <Icon emoji="✋" size={20} {...pin("bottomRight", 2, 2)} zIndex={2} />}
		</Button>
	);
});

/** The album's cases as buttons on a page, newest first. */
export function Cases({ order, onPick }: CasesProps): React.Element {
	const album = useAtom(cases);
	const newestFirst = album.map((_, index) => album[album.size() - 1 - index]);
	return (
		<Gradually
			perFrame={1}
			items={newestFirst.map((entry, index) => (
				<Entry key={`Entry${entry.id}`} entry={entry} order={order + index} onPick={onPick} />
			))}
		/>
	);
}
