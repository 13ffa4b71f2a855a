import React from "@rbxts/react";
import { ownEntry, theme } from "client/State/gallery";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { enterCase, openPhone } from "client/UI/actions";
import { useAtom } from "client/UI/hooks";
import { Button, Label, pin, px, wide } from "client/UI/kit";
import { Palette } from "client/UI/theme";
import { unixTime } from "shared/Clock";
import { galleryText, themeNames } from "shared/Locale/gallery";
import { albumText, ordersText } from "shared/Locale/phone";
import { findCase } from "shared/Rules/album";
import { canReplaceAt } from "shared/Rules/week";
import { Heading, Notice, Page } from "../../parts";
import { Cases } from "../Album/Cases";
import { Showcase } from "./Showcase";

const openCase = (caseId: number) => openPhone("gallery", caseId);

export function PickEntry(): React.Element {
	const isEmpty = useAtom(() => playerState().album.isEmpty());
	const name = tr(themeNames[useAtom(theme)]);
	if (isEmpty)
		return (
			<Notice
				emoji="📒"
				text={tr(galleryText.emptyAlbum)}
				action={{ name: "Onward", text: tr(ordersText.name), onPress: () => openPhone("orders") }}
			/>
		);
	return (
		<Page>
			<Heading order={0} text={tr(galleryText.pickCase, { theme: name })} />
			<Cases order={1} onPick={openCase} />
		</Page>
	);
}

export function ConfirmEntry({ caseId }: { readonly caseId: number }): React.Element {
	const chosen = useAtom(() => findCase(playerState(), caseId));
	const isReplacing = useAtom(() => ownEntry().recipe !== undefined);
	if (!chosen) return <Notice emoji="📒" text={tr(albumText.gone)} />;
	const firstTime = canReplaceAt(unixTime()) ? galleryText.canChange : galleryText.cannotChange;
	return (
		<Showcase recipe={chosen.recipe}>
			<Label
				text={tr(isReplacing ? galleryText.askReplace : galleryText.askEnter)}
				textSize="key"
				size={wide(50)}
			/>
			<Label
				text={tr(isReplacing ? galleryText.losesLikes : firstTime)}
				color={Palette.softInk}
				size={wide(42)}
				position={px(0, 50)}
			/>
			<Button
				name="Submit"
				icon="🏅"
				text={tr(isReplacing ? galleryText.replace : galleryText.enter)}
				size={px(200, 52)}
				{...pin("bottom")}
				isDefault
				onPress={() => enterCase(caseId)}
			/>
		</Showcase>
	);
}
