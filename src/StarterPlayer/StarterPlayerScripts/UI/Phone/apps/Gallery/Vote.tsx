import { untracked } from "@rbxts/charm";
import React, { useEffect, useState } from "@rbxts/react";
import { hand, makerName, ownEntry } from "client/State/gallery";
import { tr } from "client/State/language";
import { dealEntries, likeEntry } from "client/UI/actions";
import { whole } from "client/UI/format";
import { useAtom } from "client/UI/hooks";
import { Button, Label, Pill, pin, px, wide } from "client/UI/kit";
import { Icons, Palette, tint } from "client/UI/theme";
import { galleryText } from "shared/Locale/gallery";
import type { Card } from "shared/Types";
import { FailedNotice, LoadingNotice, Notice } from "../../parts";
import { Nothing } from "./Nothing";
import { Showcase } from "./Showcase";

const [BUTTON_HEIGHT, NEXT_WIDTH] = [54, 116];

function Cards({ cards, onMore }: { readonly cards: readonly Card[]; readonly onMore: () => void }): React.Element {
	const [index, setIndex] = useState(0);
	const likesLeft = useAtom(() => ownEntry().likesLeft);
	const card = cards[index];
	if (card === undefined) {
		const more = { name: "More", text: tr(galleryText.more), onPress: onMore };
		return <Notice emoji="🎉" text={tr(galleryText.endOfHand)} action={more} />;
	}
	const place = tr(galleryText.place, { index: index + 1, count: cards.size() });
	return (
		<Showcase recipe={card.recipe}>
			<Label key="Maker" text={makerName(card)} textSize="key" size={wide(44)} />
			<Pill
				icon={Icons.like}
				text={whole(card.likes)}
				color={tint(Palette.pink, 0.8)}
				size={px(104, 30)}
				{...pin("top", 0, 42)}
			/>
			<Label
				text={`${place}  •  ${tr(galleryText.likesLeft, { count: likesLeft })}`}
				textSize="small"
				color={Palette.softInk}
				size={wide(20)}
				{...pin("bottom", 0, -57)}
			/>
			<Button
				name="Like"
				icon={card.isLiked ? Icons.tick : Icons.like}
				text={tr(card.isLiked ? galleryText.liked : galleryText.like)}
				size={wide(BUTTON_HEIGHT, NEXT_WIDTH + 10)}
				{...pin("bottomLeft")}
				color={tint(Palette.pink, 0.3)}
				isDim={card.isLiked || likesLeft === 0}
				isDefault
				cue={false}
				onPress={() => likeEntry(card.id)}
			/>
			<Button
				name="Next"
				text={tr(galleryText.next)}
				size={px(NEXT_WIDTH, BUTTON_HEIGHT)}
				{...pin("bottomRight")}
				color={Palette.blue}
				onPress={() => setIndex((shown) => shown + 1)}
			/>
		</Showcase>
	);
}

/** A hand of other players' entries, turned one at a time. */
export function Vote(): React.Element {
	const { deal, cards } = useAtom(hand);
	const [staleDeal, setStaleDeal] = useState(() => untracked(hand).deal);
	useEffect(dealEntries, [staleDeal]);
	const dealAgain = () => setStaleDeal(deal);
	if (deal === staleDeal) return <LoadingNotice />;
	if (!cards) return <FailedNotice text={tr(galleryText.unavailable)} onRetry={dealAgain} />;
	if (cards.isEmpty()) return <Nothing emoji="🎨" text={tr(galleryText.noEntries)} />;
	return <Cards key={`Deal${deal}`} cards={cards} onMore={dealAgain} />;
}
