import React from "@rbxts/react";
import { feed } from "client/State/feed";
import { tr } from "client/State/language";
import { selectPlayer } from "client/State/player";
import { hudText } from "shared/Locale/screens";
import { useAtom } from "../hooks";
import { Box, List, Pill, px } from "../kit";
import { BoostMark } from "../Store/marks";
import { Palette } from "../theme";

const ONE_LINE_LETTERS = 22;
const isSaving = selectPlayer("isSaving");

/** The warning that nothing is saved, and the feed, under the level. */
export function Notices(): React.Element {
	return (
		<Box key="Notices" size={px(180, 90)} position={px(8, 76)}>
			<List direction="column" alignX="Left" />
			{!useAtom(isSaving) && (
				<Pill
					key="NotSaving"
					icon="🚧"
					text={tr(hudText.notSaving)}
					textSize="small"
					color={Palette.guide}
					size={px(150, 24)}
				/>
			)}
			<BoostMark />
			{useAtom(feed).map(({ id, icon, text }) => (
				<Pill
					key={`Line${id}`}
					order={id}
					icon={icon}
					text={text}
					textSize="small"
					size={px(200, text.size() > ONE_LINE_LETTERS ? 36 : 24)}
				/>
			))}
		</Box>
	);
}
