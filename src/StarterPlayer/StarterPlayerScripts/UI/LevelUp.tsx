import React from "@rbxts/react";
import { playCue } from "client/Controllers/AudioController";
import { tr } from "client/State/language";
import { newsText } from "shared/Locale/screens";
import type { Messages } from "shared/Remotes";
import { dismissNews } from "./actions";
import { useDelay, usePop } from "./hooks";
import { Badge, Box, Button, Confetti, Dialog, Icon, Label, List, Pill, pin, px, wide } from "./kit";
import { Icons, Palette, tint } from "./theme";
import { type Unlock, unlocksAt } from "./unlocks";

const FIRST_CARD_SEC = 0.35;
const CARD_SEC = 0.09;

function Card({ unlock, order }: { readonly unlock: Unlock; readonly order: number }): React.Element {
	const scale = usePop(0, FIRST_CARD_SEC + order * CARD_SEC);
	return (
		<Box order={order} size={px(108, 70)}>
			<Box {...pin("centre")} scale={scale} color={tint(unlock.color, 0.7).Lerp(Palette.paper, 0.4)} radius={12}>
				<Badge emoji={unlock.emoji} color={unlock.color} size={34} {...pin("top", 0, 5)} />
				<Label text={unlock.name} textSize="small" size={wide(30, 4)} {...pin("bottom")} />
			</Box>
		</Box>
	);
}

function Unlocks({ level }: { readonly level: number }): React.Element {
	return (
		<Box key="Unlocks" size={wide(146)} position={px(0, 42)}>
			<List direction="row" gap={6} wraps />
			{unlocksAt(level).map((unlock, order) => (
				<Card key={`Unlock${order}`} unlock={unlock} order={order} />
			))}
		</Box>
	);
}

function PrestigeStar(): React.Element {
	return (
		<>
			<Box size={px(100)} {...pin("centre", 0, -22)} scale={usePop(0, FIRST_CARD_SEC)}>
				<Icon emoji="🌟" size={100} />
			</Box>
			<Label text={tr(newsText.prestigeAbout)} size={wide(24)} {...pin("bottom", 0, -58)} />
		</>
	);
}

export function LevelUp({ level, gems, prestige }: Messages["LevelUp"]): React.Element {
	useDelay(0, () => playCue("levelUp"));
	const isStar = prestige !== undefined;
	return (
		<>
			<Dialog name="LevelUp" size={px(isStar ? 480 : 596, 264)} onClose={dismissNews} hidesClose>
				<Box
					size={px(isStar ? 410 : 280, 46)}
					{...pin("top", 0, -14)}
					rotation={-2}
					color={tint(Palette.guide, 0.4)}
					fadeTo={Palette.guide}
					radius="round"
					stroke={3}
				>
					<Label
						text={isStar ? tr(newsText.prestige, { count: prestige }) : tr(newsText.levelUp, { level })}
						textSize={isStar ? "title" : "hero"}
					/>
				</Box>
				{gems > 0 && (
					<Pill
						icon={Icons.gems}
						text={`+${gems}`}
						color={tint(Palette.gems, 0.6)}
						size={px(88, 32)}
						{...pin("top", 200, -2)}
					/>
				)}
				{isStar ? <PrestigeStar /> : <Unlocks level={level} />}
				<Button
					name="Continue"
					text={tr(newsText.awesome)}
					textSize="title"
					size={px(220, 46)}
					{...pin("bottom")}
					onPress={dismissNews}
				/>
			</Dialog>
			<Confetti />
		</>
	);
}
