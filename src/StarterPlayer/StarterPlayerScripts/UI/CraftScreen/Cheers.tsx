import React from "@rbxts/react";
import { finaleBeat, praiseWord } from "client/State/craft";
import { reducedMotion } from "client/State/device";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { GOLD } from "shared/CaseBuilder/palette";
import { benchText } from "shared/Locale/bench";
import { useAtom, usePop, useTimeline } from "../hooks";
import { Box, Label, Layer, inset, pin, px } from "../kit";
import { Depth, Palette, tint } from "../theme";
import { CommandButton } from "./Glyph";
import { edge, FINALE_HEIGHT, MARGIN } from "./layout";

const FLASH_SEC = 0.4;
const CENTRE = new Vector2(0.5, 0.5);
const OVER_CASE = UDim2.fromScale(0.5, 0.25);
const UNDER_CASE = new UDim2(0.5, 0, 1, -MARGIN - FINALE_HEIGHT / 2);

function Word({ text, position }: { readonly text: string; readonly position: UDim2 }): React.Element {
	const scale = usePop(0.3);
	const color = playerState().passes.goldenTools ? GOLD : tint(Palette.pink, 0.35);
	return (
		<Box key="Praise" size={px(290, FINALE_HEIGHT)} anchor={CENTRE} position={position} rotation={-4} scale={scale}>
			<Label text={text} textSize="hero" color={color} outline={Palette.ink} />
		</Box>
	);
}

function Flash(): React.Element {
	const fade = useTimeline(FLASH_SEC, "quadOut");
	return (
		<Layer name="BenchFlash" depth={Depth.bench + 3} insets="None">
			<Box color={Palette.white} transparency={fade} />
		</Layer>
	);
}

/** The praise words, and the finale's button, flash and last word. */
export function Cheers(): React.Element {
	const praise = useAtom(praiseWord);
	const padding = useAtom(edge);
	const beat = useAtom(finaleBeat);
	return (
		<>
			<Layer name="BenchCheers" depth={Depth.bench + 2}>
				{inset(padding)}
				{praise && beat !== "allDone" && <Word key={praise.en} text={tr(praise)} position={OVER_CASE} />}
				{beat === "allDone" && <Word key="AllDone" text={tr(benchText.allDone)} position={UNDER_CASE} />}
				{beat === "turnItOn" && (
					<CommandButton
						name="TurnItOn"
						command="done"
						text={tr(benchText.turnItOn)}
						icon="⚡"
						color={Palette.guide}
						size={px(190, FINALE_HEIGHT)}
						{...pin("bottom", 0, -MARGIN)}
					/>
				)}
			</Layer>
			{beat === "allDone" && !reducedMotion() && <Flash />}
		</>
	);
}
