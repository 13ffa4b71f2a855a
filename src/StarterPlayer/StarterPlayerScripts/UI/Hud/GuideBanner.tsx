import React from "@rbxts/react";
import { tr } from "client/State/language";
import { guidance } from "client/State/pointer";
import { screen } from "client/State/screens";
import { useAtom } from "../hooks";
import { Headline, Icon, Label, less, Panel, pin, px } from "../kit";
import { Depth, Palette } from "../theme";

/** The guide's few words. */
export function GuideBanner(): React.Element | undefined {
	const words = useAtom(() => {
		const now = screen() === "hud" ? guidance() : undefined;
		return now && tr(now.text, now.values);
	});
	const icon = useAtom(() => guidance()?.icon);
	if (words === undefined || icon === undefined) return undefined;
	return (
		<Headline name="GuideBanner" depth={Depth.hud + 1}>
			<Panel key={words} color={Palette.guide} radius="round">
				<Icon emoji={icon} size={26} {...pin("left", 10)} />
				<Label key="Guide" text={words} font="title" size={less(52, 0)} position={px(40, 0)} />
			</Panel>
		</Headline>
	);
}
