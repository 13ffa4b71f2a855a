import React, { memo } from "@rbxts/react";
import { glyphAmong } from "client/Controllers/InputController";
import { APPLY_KEY } from "client/Controllers/InputController/bindings";
import { canUndo, shownJob, stepProgress, stepTask } from "client/State/craft";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { Monetization, type PassId } from "shared/Config/Monetization";
import { Steps } from "shared/Config/Steps";
import { benchText } from "shared/Locale/bench";
import { nextStep } from "shared/Rules/craft";
import { useAtom, useAtomBinding } from "../hooks";
import { Box, Label, less, Panel, pin, ProgressBar, px } from "../kit";
import { OfferButton } from "../Store/OfferButton";
import { Metrics, Palette } from "../theme";
import { CommandButton } from "./Glyph";
import { COLUMN, END_BUTTON, MARGIN, PANEL_TOP, PROGRESS_HEIGHT, progressLift } from "./layout";
import { StickerButtons } from "./StickerButtons";
import { Tray } from "./Tray";

const UNDER_STEP_PANEL = pin("topRight", -MARGIN, PANEL_TOP + 112);
const END_HEIGHT = 56;

const Undo = memo(({ right }: { readonly right: number }): React.Element => {
	// A veil, since a stroke must cause no render.
	const isSpent = useAtomBinding(() => !canUndo());
	return (
		<CommandButton
			name="Undo"
			command="undo"
			text={tr(benchText.undo)}
			cue={false}
			color={Palette.blue}
			radius={Metrics.radius}
			size={px(END_BUTTON, END_HEIGHT)}
			{...pin("bottomRight", -right, -MARGIN - 2)}
		>
			<Box
				key="Veil"
				visible={isSpent}
				size={less(0, -Metrics.shadow)}
				color={Palette.muted}
				zIndex={0}
				radius={Metrics.radius}
			/>
		</CommandButton>
	);
});

function passForStep(): PassId | undefined {
	const job = shownJob();
	const step = job && nextStep(job);
	return step === undefined ? undefined : Steps.byId[step].toolPass;
}

/** A gamepad is told how to work the tool. Others are offered the pass that speeds it up, though not as beginners. */
const ToolNote = memo((): React.Element | undefined => {
	const trigger = useAtom(() => glyphAmong({ gamepad: APPLY_KEY }));
	const hasPadHint = useAtom(() => trigger !== undefined && stepTask()?.tool !== undefined, [trigger]);
	const pass = useAtom(() => (playerState().level >= Monetization.toolOfferLevel ? passForStep() : undefined));
	if (hasPadHint) {
		return (
			<Panel size={px(COLUMN, 38)} {...UNDER_STEP_PANEL} padding={2}>
				<Label text={tr(benchText.padHint, { trigger: trigger! })} textSize="small" />
			</Panel>
		);
	}
	if (trigger !== undefined || pass === undefined) return undefined;
	return <OfferButton item={pass} size={px(COLUMN, Metrics.touch)} selectable={false} {...UNDER_STEP_PANEL} />;
});

const Progress = memo((): React.Element => {
	const value = useAtomBinding(stepProgress);
	const position = useAtomBinding(() => pin("bottom", 0, -progressLift()).position);
	const size = px(180, PROGRESS_HEIGHT);
	return <ProgressBar color={Palette.guide} value={value} size={size} {...pin("bottom")} position={position} />;
});

const Done = memo((): React.Element => (
	<CommandButton
		name="Done"
		command="done"
		text={tr(benchText.done)}
		textSize="body"
		radius={Metrics.radius}
		size={px(END_BUTTON, END_HEIGHT)}
		{...pin("bottomRight", -MARGIN, -MARGIN - 2)}
	/>
));

/** Everything that belongs to one step: its progress, its tray and its buttons. */
export function StepControls(): React.Element | undefined {
	const [job, task] = [useAtom(shownJob), useAtom(stepTask)];
	if (!job || !task) return undefined;
	const { tray, endsWithDone, canAdjust } = task;
	// One tap ends that step, so there is nothing to take back.
	const hasUndo = tray?.[0].kind !== "shape";
	const endWidth = ((hasUndo ? 1 : 0) + (endsWithDone ? 1 : 0)) * (END_BUTTON + Metrics.gap);
	return (
		<>
			{hasUndo && !endsWithDone && <Progress key="Progress" />}
			{tray && <Tray key={`${job.doneSteps}-${tray.size()}`} job={job} materials={tray} endWidth={endWidth} />}
			{hasUndo && <Undo right={MARGIN + endWidth - END_BUTTON - Metrics.gap} />}
			{endsWithDone && <Done />}
			{canAdjust && <StickerButtons />}
			<ToolNote />
		</>
	);
}
