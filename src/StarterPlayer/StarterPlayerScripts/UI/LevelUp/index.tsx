import React from "@rbxts/react";
import { playCue } from "client/Controllers/AudioController";
import { reducedMotion } from "client/State/device";
import { tr } from "client/State/language";
import { newsText } from "shared/Locale/screens";
import type { Messages } from "shared/Remotes";
import { dismissNews } from "../actions";
import { useAtom, useDelay, useTimeline } from "../hooks";
import { Box, Button, Confetti, Label, List, Modal, Panel, Pill, pin, px } from "../kit";
import { Icons, Palette, tint } from "../theme";
import { type Unlock, unlocksAt } from "../unlocks";
import { UnlockCard } from "./UnlockCard";

const ROW = { width: 620, height: 146, gap: 10, widestCard: 150 } as const;
const RAYS = 6;
const TURN_SEC = 3;

function Rays(): React.Element {
	const degrees = useAtom(reducedMotion) ? 0 : 40;
	const turned = useTimeline(TURN_SEC, "quadOut");
	return (
		<Box size={px(0)} {...pin("centre")} zIndex={0} rotation={turned.map((share) => share * degrees)}>
			{table.create(RAYS, 0).map((_, index) => (
				<Box
					key={`Ray${index}`}
					size={px(1400, 64)}
					{...pin("centre")}
					rotation={(index * 180) / RAYS}
					color={Palette.white}
					transparency={0.85}
				/>
			))}
		</Box>
	);
}

function Cards({ unlocks }: { readonly unlocks: readonly Unlock[] }): React.Element {
	const width = math.min(ROW.widestCard, (ROW.width + ROW.gap).idiv(unlocks.size()) - ROW.gap);
	return (
		<Box key="Unlocks" size={px(ROW.width, ROW.height)} {...pin("centre", 0, 3)}>
			<List direction="row" gap={ROW.gap} />
			{unlocks.map((unlock, order) => (
				<UnlockCard key={`Unlock${order}`} unlock={unlock} order={order} width={width} />
			))}
		</Box>
	);
}

/** A new level, or at the cap a new Prestige Star. */
export function LevelUp({ level, gems, prestige }: Messages["LevelUp"]): React.Element {
	useDelay(0, () => playCue("levelUp"));
	const isStar = prestige !== undefined;
	const star = { name: tr(newsText.prestigeAbout), arts: [{ emoji: "🌟" }], color: Palette.gems };
	return (
		<>
			<Modal name="LevelUp" dim={0.85} onBack={dismissNews}>
				<Rays />
				<Panel
					size={px(isStar ? 420 : 280, 48)}
					{...pin("centre", 0, -112)}
					rotation={-2}
					color={Palette.guide}
					radius="round"
				>
					<Label
						text={isStar ? tr(newsText.prestige, { count: prestige }) : tr(newsText.levelUp, { level })}
						textSize="hero"
					/>
				</Panel>
				{gems > 0 && (
					<Pill
						icon={Icons.gems}
						text={`+${gems}`}
						color={tint(Palette.gems, 0.6)}
						size={px(88, 34)}
						{...pin("centre", 200, -112)}
					/>
				)}
				<Cards unlocks={isStar ? [star] : unlocksAt(level)} />
				<Button
					name="Continue"
					text={tr(newsText.awesome)}
					textSize="title"
					size={px(220, 46)}
					{...pin("centre", 0, 112)}
					onPress={dismissNews}
				/>
			</Modal>
			<Confetti />
		</>
	);
}
