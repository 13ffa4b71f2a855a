import React from "@rbxts/react";
import { tr } from "client/State/language";
import { LEVEL_CAP } from "shared/Config/Levels";
import { xpToNext } from "shared/Formulas";
import { hudText } from "shared/Locale/screens";
import { whole } from "../format";
import { useAtom, useAtomBinding, useFollow } from "../hooks";
import { Box, Label, Pill, pin, ProgressBar, px } from "../kit";
import { Icons, Palette, tint } from "../theme";
import { unlocksAt } from "../unlocks";
import { heldForReward } from "./earnings";

const [shownLevel, shownXp, shownPrestige] = [heldForReward("level"), heldForReward("xp"), heldForReward("prestige")];

export function Level(): React.Element {
	const level = useAtom(shownLevel);
	const prestige = useAtom(shownPrestige);
	const share = useFollow(() => shownXp() / xpToNext(shownLevel()));
	const figures = useAtomBinding(() => `${whole(shownXp())} / ${whole(xpToNext(shownLevel()))} XP`);
	const name = level < LEVEL_CAP ? unlocksAt(level + 1)[0].name : tr(hudText.prestigeStar);
	return (
		<Box key="Level" size={px(186, 60)} position={px(26, 5)} color={Palette.white} radius={14} stroke={2.5}>
			<ProgressBar value={share} color={Palette.blue} size={px(148, 18)} position={px(31, 7)}>
				<Label text={figures} textSize="small" font="title" />
			</ProgressBar>
			<Label
				text={tr(hudText.nextUnlock, { name })}
				textSize="small"
				color={Palette.softInk}
				size={px(152, 32)}
				position={px(29, 27)}
			/>
			<Box
				size={px(44)}
				{...pin("left", -20)}
				color={tint(Palette.guide, 0.4)}
				fadeTo={Palette.guide}
				radius="round"
				stroke={3}
			>
				<Label key="Number" text={tostring(level)} textSize="title" />
				{prestige > 0 && (
					<Pill
						key="Prestige"
						icon={Icons.star}
						text={tostring(prestige)}
						textSize="small"
						size={px(52, 20)}
						{...pin("bottom", 2, 16)}
					/>
				)}
			</Box>
		</Box>
	);
}
