import React from "@rbxts/react";
import { reducedMotion } from "client/State/device";
import { useAtom, useTimeline } from "../hooks";
import { Palette } from "../theme";
import { Box } from "./Box";
import { Icon } from "./Label";
import { less, pin } from "./placement";

const BEATS = 6;
const BEAT_SEC = 0.7;

/** Marks the button to press next. It beats for a while and then rests, so that an idle screen costs nothing. */
export function GuideRing({ radius }: { readonly radius: number | "round" }): React.Element {
	const reach = useAtom(reducedMotion) ? 0 : 6;
	const beat = useTimeline(BEATS * BEAT_SEC).map((time) => math.abs(math.sin(time * BEATS * math.pi)) * reach);
	return (
		<Box
			key="GuideRing"
			{...pin("centre")}
			size={beat.map((grown) => less(-5 - grown, -5 - grown))}
			zIndex={5}
			radius={radius === "round" ? radius : radius + 2}
			stroke={4}
			strokeColor={Palette.guide}
		>
			<Icon emoji="👆" size={34} {...pin("bottomRight", 8, 12)} rotation={-20} />
		</Box>
	);
}
