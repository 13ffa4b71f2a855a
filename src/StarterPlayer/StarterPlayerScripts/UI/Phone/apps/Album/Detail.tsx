import { untracked } from "@rbxts/charm";
import React, { useCallback } from "@rbxts/react";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { toast } from "client/State/toasts";
import { displayCase, holdCase, starCase } from "client/UI/actions";
import { decimal } from "client/UI/format";
import { useAtom } from "client/UI/hooks";
import { Box, Button, CasePicture, Label, less, pin, wide } from "client/UI/kit";
import { Icons, Metrics, Palette, tint } from "client/UI/theme";
import { displayIncomePerMin } from "shared/Formulas";
import { albumText } from "shared/Locale/phone";
import { findCase, ownsSlot } from "shared/Rules/album";
import { Heading, Notice, Page, Strip } from "../../parts";
import { phoneShape } from "../../shape";
import { Rack, SLOTS } from "./Rack";

const PICTURE = 116;
const ROW = Metrics.touch + 6;

function toggleDisplay(caseId: number): void {
	const player = untracked(playerState);
	if (player.display.includes(caseId)) return displayCase(player.display.indexOf(caseId), 0);
	const free = SLOTS.find((slot) => ownsSlot(player, slot) && player.display[slot] === 0);
	if (free === undefined) toast(tr(albumText.rackFull));
	else displayCase(free, caseId);
}

/** One case, and what can be done with it. */
export function Detail({ caseId }: { readonly caseId: number }): React.Element {
	const entry = useAtom(() => findCase(playerState(), caseId));
	const isDisplayed = useAtom(() => playerState().display.includes(caseId));
	const isHeld = useAtom(() => playerState().equipped === caseId);
	const { isSideways } = useAtom(phoneShape);
	const putInSlot = useCallback((slot: number) => displayCase(slot, caseId), []);
	if (!entry) return <Notice emoji="📒" text={tr(albumText.gone)} />;
	const { recipe, starred } = entry;
	const small = {
		size: isSideways ? new UDim2(0.5, -4, 0, Metrics.touch) : wide(Metrics.touch),
		textSize: "body",
	} as const;
	return (
		<Page>
			<Strip order={0} height={isSideways ? 2 * ROW + 20 : 3 * ROW + 34}>
				<Box
					size={new UDim2(0, PICTURE, 1, 0)}
					color={tint(Palette.blue, 0.6)}
					fadeTo={tint(Palette.pink, 0.7)}
					radius={12}
					padding={8}
				>
					<CasePicture recipe={recipe} />
				</Box>
				<Box size={less(PICTURE + 10, 0)} {...pin("right")}>
					<Label
						text={tr(albumText.earns, { rate: decimal(displayIncomePerMin([recipe])) })}
						textSize="small"
						size={wide(isSideways ? 20 : 34)}
					/>
					<Button
						name="Display"
						icon="🏪"
						text={tr(isDisplayed ? albumText.takeOff : albumText.display)}
						textSize="body"
						color={isDisplayed ? Palette.white : Palette.action}
						size={wide(Metrics.touch)}
						{...pin("bottom", 0, isSideways ? -ROW : -2 * ROW)}
						isDefault
						onPress={() => toggleDisplay(caseId)}
					/>
					<Button
						name="Hold"
						{...small}
						icon="✋"
						text={tr(isHeld ? albumText.letGo : albumText.hold)}
						color={isHeld ? Palette.white : Palette.blue}
						{...pin("bottomLeft", 0, isSideways ? 0 : -ROW)}
						onPress={() => holdCase(isHeld ? 0 : caseId)}
					/>
					<Button
						name="Star"
						{...small}
						icon={Icons.star}
						text={tr(starred ? albumText.unstar : albumText.star)}
						color={starred ? Palette.white : tint(Palette.pink, 0.3)}
						{...pin("bottomRight")}
						onPress={() => starCase(caseId, !starred)}
					/>
				</Box>
			</Strip>
			<Heading order={1} text={tr(albumText.pickSlot)} />
			<Rack order={10} caseId={caseId} onPick={putInSlot} />
		</Page>
	);
}
