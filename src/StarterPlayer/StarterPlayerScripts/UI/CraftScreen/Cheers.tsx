import React from "@rbxts/react";
import { finaleBeat, praiseWord } from "client/State/craft";
import { reducedMotion } from "client/State/device";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { GOLD } from "shared/CaseBuilder/palette";
import { benchText } from "shared/Locale/bench";
import { useAtom, usePop, useTimeline } from "../hooks";
import { Box, Label, Layer, pin, px } from "../kit";
import { Depth, Palette } from "../theme";
import { CommandButton } from "./Glyph";
import { MARGIN } from "./layout";

const FLASH_SEC = 0.4;

function Word({ text, y }: { readonly text: string; readonly y: number }): React.Element {
	const scale = usePop(0.3);
	const color = playerState().passes.goldenTools ? GOLD : Palette.white;
	return (
		<Box
			key="Praise"
			size={px(290, 48)}
			anchor={new Vector2(0.5, 0.5)}
			position={UDim2.fromScale(0.5, y)}
			rotation={-5}
			scale={scale}
		>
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
	const beat = useAtom(finaleBeat);
	return (
		<>
			<Layer name="BenchCheers" depth={Depth.bench + 2}>
				{praise && beat !== "allDone" && <Word key={praise.en} text={tr(praise)} y={0.25} />}
				{beat === "allDone" && <Word key="AllDone" text={tr(benchText.allDone)} y={0.88} />}
				{beat === "turnItOn" && (
					<CommandButton
						name="TurnItOn"
						command="done"
						text={tr(benchText.turnItOn)}
						icon="⚡"
						color={Palette.guide}
						size={px(190, 50)}
						{...pin("bottom", 0, -MARGIN)}
					/>
				)}
			</Layer>
			{beat === "allDone" && !reducedMotion() && <Flash />}
		</>
	);
}
