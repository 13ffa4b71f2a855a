import React from "@rbxts/react";
import { shownJob, speedLeft, stepTask } from "client/State/craft";
import { tr } from "client/State/language";
import { BenchTiming } from "shared/Config/Bench";
import { benchText } from "shared/Locale/bench";
import type { BenchJob } from "shared/Types";
import { useAtom, useAtomBinding } from "../hooks";
import { Box, Label, List, Panel, pin, ProgressBar, px, wide } from "../kit";
import { Palette } from "../theme";
import { COLUMN, MARGIN, PANEL_TOP } from "./layout";

function speedColor(left: number): Color3 {
	return left > BenchTiming.hurryShare ? Palette.action : left > 0 ? Palette.guide : Palette.muted;
}

function SpeedBar(): React.Element {
	const value = useAtomBinding(() => (speedLeft() > 0 ? speedLeft() : 1));
	const color = useAtomBinding(() => speedColor(speedLeft()));
	const text = useAtomBinding(() => tr(speedLeft() > 0 ? benchText.speedBonus : benchText.takeYourTime));
	return (
		<ProgressBar key="Speed" value={value} color={color} size={wide(17, 4)} {...pin("bottom", 0, -1)}>
			<Label text={text} textSize="small" />
		</ProgressBar>
	);
}

const doneSteps = (): number => shownJob()?.doneSteps ?? 0;

function Dot({ index }: { readonly index: number }): React.Element {
	const ahead = useAtom(() => math.sign(index - doneSteps()));
	const color = ahead < 0 ? Palette.action : ahead === 0 ? Palette.pink : Palette.paper;
	return <Box order={index} size={px(ahead === 0 ? 20 : 8, 8)} color={color} radius="round" stroke={1.5} />;
}

/** "Step 2 of 5", its dots, what to do now, and the speed bar if there is a bonus to earn. */
export function StepPanel({ job: { steps, order } }: { readonly job: BenchJob }): React.Element {
	const count = steps.size();
	const title = useAtomBinding(() => tr(benchText.stepOf, { step: math.min(doneSteps() + 1, count), count }));
	const hint = useAtomBinding(() => {
		const task = stepTask();
		return task ? tr(task.hint) : "";
	});
	return (
		<Panel
			size={px(COLUMN, order ? 103 : 82)}
			{...pin("topRight", -MARGIN, order ? PANEL_TOP : MARGIN)}
			padding={4}
		>
			<Label text={title} textSize="small" font="title" color={Palette.softInk} size={wide(16)} />
			<Box key="Dots" size={wide(12)} position={px(0, 17)}>
				<List direction="row" gap={7} />
				{steps.map((step, index) => (
					<Dot key={step} index={index} />
				))}
			</Box>
			<Label key="Hint" text={hint} textSize="key" size={wide(42)} position={px(0, 31)} />
			{order && <SpeedBar />}
		</Panel>
	);
}
