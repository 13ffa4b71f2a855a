import React, { memo } from "@rbxts/react";
import type { Command } from "client/Controllers/InputController";
import { caseArea } from "client/State/craft";
import { uiScale } from "client/State/device";
import { useAtom } from "../hooks";
import { Box, Gradually, Icon, pin, px } from "../kit";
import { Metrics, Palette, tint } from "../theme";
import { CommandButton } from "./Glyph";
import { benchWidth, MIDDLE_LEFT, progressLift } from "./layout";

const PITCH = Metrics.touch + 12;
/** From the middle of the case to a rail, in widths of the case, which clears its bumpers. */
const CLEARANCE = 0.62;
const CENTRE = new Vector2(0.5, 0.5);

/** An open ring with an arrowhead, since no font that every device has can be trusted to hold one. */
function TurnArrow({ way }: { readonly way: 1 | -1 }): React.Element {
	const bar = (x: number, y: number, degrees: number): React.Element => (
		<Box
			anchor={CENTRE}
			size={px(11, 4)}
			position={new UDim2(0.5, x * way, 0, y)}
			rotation={degrees * way}
			zIndex={3}
			color={Palette.ink}
			radius="round"
		/>
	);
	return (
		<Box size={px(17)} {...pin("centre", 0, 2)} radius="round" stroke={4}>
			<Box
				anchor={CENTRE}
				size={px(12, 13)}
				position={new UDim2(0.5, 9 * way, 0, 1)}
				zIndex={2}
				color={Palette.white}
			/>
			{bar(2, -5, 45)}
			{bar(2, 1, -45)}
		</Box>
	);
}

const BUTTONS: readonly {
	readonly command: Command;
	readonly side: 1 | -1;
	readonly row: number;
	readonly art: React.Element;
}[] = [
	{ command: "delete", side: -1, row: 2, art: <Icon emoji="❌" size={24} {...pin("centre")} /> },
	{ command: "grow", side: -1, row: 1, art: <Icon emoji="➕" size={26} {...pin("centre")} /> },
	{ command: "shrink", side: -1, row: 0, art: <Icon emoji="➖" size={26} {...pin("centre")} /> },
	{ command: "turnRight", side: 1, row: 1, art: <TurnArrow way={1} /> },
	{ command: "turnLeft", side: 1, row: 0, art: <TurnArrow way={-1} /> },
];

/** Size on one side of the case and turn on the other, a thumb each. */
export const StickerButtons: React.FunctionComponent = memo(() => {
	const lift = useAtom(progressLift) + PITCH / 2;
	const reach = useAtom(() =>
		math.min(
			(CLEARANCE * caseArea().width) / uiScale() + PITCH / 2 + Metrics.gap,
			benchWidth() / 2 - MIDDLE_LEFT - Metrics.touch / 2,
		),
	);
	return (
		<Gradually
			perFrame={1}
			items={BUTTONS.map(({ command, side, row, art }) => (
				<CommandButton
					key={command}
					name={command}
					command={command}
					cue={false}
					color={command === "delete" ? tint(Palette.pink, 0.6) : Palette.white}
					radius={14}
					size={px(Metrics.touch)}
					{...pin("bottom", side * reach, -lift - row * PITCH)}
				>
					{art}
				</CommandButton>
			))}
		/>
	);
});
