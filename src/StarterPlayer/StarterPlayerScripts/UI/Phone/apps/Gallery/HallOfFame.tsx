import React from "@rbxts/react";
import { hallOfFame, makerName } from "client/State/gallery";
import { tr } from "client/State/language";
import { whole } from "client/UI/format";
import { useAtom } from "client/UI/hooks";
import { CasePicture, corner, Gradually, Label, outline, Pill, pin, px, wide } from "client/UI/kit";
import { Icons, Palette, tint } from "client/UI/theme";
import { galleryText } from "shared/Locale/gallery";
import type { Winner } from "shared/Types";
import { Heading, LoadingNotice, Notice, Page, useItemWidth } from "../../parts";
import { Nothing } from "./Nothing";

function Winners({ winners }: { readonly winners: readonly Winner[] }): React.Element {
	const width = useItemWidth(250);
	return (
		<Page>
			<Heading order={0} text={tr(galleryText.lastWinners)} />
			<Gradually
				perFrame={1}
				items={winners.map((winner) => (
					<frame
						key={`Winner${winner.rank}`}
						Size={px(width, 100)}
						LayoutOrder={winner.rank}
						BackgroundColor3={winner.rank === 1 ? tint(Palette.guide, 0.6) : Palette.white}
						BorderSizePixel={0}
						Selectable
						SelectionOrder={winner.rank}
					>
						{corner(14)}
						{outline(2, Palette.guide)}
						<CasePicture recipe={winner.recipe} size={px(72, 88)} {...pin("left", 6)} />
						<Label
							text={tr(galleryText.winner, { rank: winner.rank, name: makerName(winner) })}
							font="title"
							size={wide(50, 86)}
							{...pin("topRight", -4, 4)}
						/>
						<Pill
							icon={Icons.like}
							text={whole(winner.likes)}
							size={px(104, 30)}
							{...pin("bottom", 38, -12)}
						/>
					</frame>
				))}
			/>
		</Page>
	);
}

export function HallOfFame(): React.Element {
	const winners = useAtom(hallOfFame);
	if (winners === "loading") return <LoadingNotice />;
	if (winners === "unavailable") return <Notice emoji="🔌" text={tr(galleryText.retrying)} />;
	return winners.isEmpty() ? <Nothing emoji="🏆" text={tr(galleryText.noWinners)} /> : <Winners winners={winners} />;
}
