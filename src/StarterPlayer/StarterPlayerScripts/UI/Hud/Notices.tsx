import React, { memo } from "@rbxts/react";
import { feed, FEED_FADE_SEC, FEED_SEC, type FeedLine } from "client/State/feed";
import { tr } from "client/State/language";
import { selectPlayer } from "client/State/player";
import { hudText } from "shared/Locale/screens";
import { useAtom, useDelay, useSpring } from "../hooks";
import { Box, List, Pill, px } from "../kit";
import { BoostMark } from "../Store/marks";
import { Palette } from "../theme";

const ONE_LINE_LETTERS = 22;
const isSaving = selectPlayer("isSaving");

const Line = memo(({ line: { id, icon, text } }: { readonly line: FeedLine }) => {
	const [fade, fadeTo] = useSpring(0, { frequency: 1 / FEED_FADE_SEC, dampingRatio: 1 });
	useDelay(FEED_SEC, () => fadeTo(1));
	const size = px(200, text.size() > ONE_LINE_LETTERS ? 36 : 24);
	return <Pill order={id} icon={icon} text={text} textSize="small" size={size} transparency={fade} />;
});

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
			{useAtom(feed).map((line) => (
				<Line key={`Line${line.id}`} line={line} />
			))}
		</Box>
	);
}
