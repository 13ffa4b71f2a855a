import { untracked } from "@rbxts/charm";
import React, { useEffect, useState } from "@rbxts/react";
import { hand, makerName, ownEntry } from "client/State/gallery";
import { tr } from "client/State/language";
import { dealEntries, likeEntry } from "client/UI/actions";
import { whole } from "client/UI/format";
import { useAtom } from "client/UI/hooks";
import { Button, Chevron, Label, Pill, pin, px, wide } from "client/UI/kit";
import { Icons, Palette, tint } from "client/UI/theme";
import { galleryText } from "shared/Locale/gallery";
import type { Card } from "shared/Types";
import { FailedNotice, LoadingNotice, Notice } from "../../parts";
import { Showcase } from "./Showcase";

const TURN = px(56, 54);

function Cards({ cards, onMore }: { readonly cards: readonly Card[]; readonly onMore: () => void }): React.Element {
	const [index, setIndex] = useState(0);
	const likesLeft = useAtom(() => ownEntry().likesLeft);
	const card = cards[index];
	if (card === undefined) {
		const more = { name: "More", text: tr(galleryText.more), onPress: onMore };
		const text = tr(cards.isEmpty() ? galleryText.noEntries : galleryText.endOfHand);
		return <Notice emoji={cards.isEmpty() ? "🎨" : "🎉"} text={text} action={more} />;
	}
	const place = tr(galleryText.place, { index: index + 1, count: cards.size() });
	return (
		<Showcase recipe={card.recipe}>
			<Label key="Maker" text={makerName(card)} textSize="key" size={wide(28)} />
			<Pill
				icon={Icons.like}
				text={whole(card.likes)}
				color={tint(Palette.pink, 0.8)}
				size={px(104, 30)}
				{...pin("top", 0, 32)}
			/>
			<Label
				text={`${place}  •  ${tr(galleryText.likesLeft, { count: likesLeft })}`}
				textSize="small"
				color={Palette.softInk}
				size={wide(26)}
				{...pin("bottom", 0, -58)}
			/>
			<Button
				name="Previous"
				size={TURN}
				{...pin("bottomLeft")}
				color={Palette.white}
				isDim={index === 0}
				onPress={() => setIndex((shown) => math.max(0, shown - 1))}
			>
				<Chevron points="left" />
			</Button>
			<Button
				name="Like"
				icon={card.isLiked ? Icons.tick : Icons.like}
				text={tr(card.isLiked ? galleryText.liked : galleryText.like)}
				size={wide(TURN.Y.Offset, 2 * TURN.X.Offset + 20)}
				{...pin("bottom")}
				color={tint(Palette.pink, 0.3)}
				isDim={card.isLiked || likesLeft === 0}
				isDefault
				cue={false}
				onPress={() => likeEntry(card.id)}
			/>
			<Button
				name="Next"
				size={TURN}
				{...pin("bottomRight")}
				color={Palette.blue}
				onPress={() => setIndex((shown) => shown + 1)}
			>
				<Chevron points="right" />
			</Button>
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
	return <Cards key={`Deal${deal}`} cards={cards} onMore={dealAgain} />;
}
