import React from "@rbxts/react";
import { ownEntry } from "client/State/gallery";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { openPhone } from "client/UI/actions";
import { useAtom } from "client/UI/hooks";
import { galleryText } from "shared/Locale/gallery";
import { Notice } from "../../parts";
import { GalleryPage } from "./pages";

export function canEnter(): boolean {
	const { status, recipe, isTakenDown } = ownEntry();
	return status === "ready" && !recipe && !isTakenDown && !playerState().album.isEmpty();
}

/** An empty page, which invites the player to fill it. */
export function Nothing({ emoji, text }: { readonly emoji: string; readonly text: string }): React.Element {
	const [label, page] = useAtom(canEnter)
		? [galleryText.enterYours, GalleryPage.pick]
		: [galleryText.seePrizes, GalleryPage.prizes];
	return (
		<Notice
			emoji={emoji}
			text={text}
			action={{ name: "Onward", text: tr(label), onPress: () => openPhone("gallery", page) }}
		/>
	);
}
