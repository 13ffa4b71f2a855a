import React from "@rbxts/react";
import { glyphAmong } from "client/Controllers/InputController";
import { APPLY_KEY } from "client/Controllers/InputController/bindings";
import type { Task } from "client/Controllers/Steps";
import { canUndo, stepProgress } from "client/State/craft";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { Monetization } from "shared/Config/Monetization";
import { Steps } from "shared/Config/Steps";
import { benchText } from "shared/Locale/bench";
import { nextStep } from "shared/Rules/craft";
import type { BenchJob } from "shared/Types";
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

function Undo({ right }: { readonly right: number }): React.Element {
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
}

/** The pass that would speed this step up. A beginner is left in peace. */
function LockedTool({ job }: { readonly job: BenchJob }): React.Element | undefined {
	const isBeginner = useAtom(() => playerState().level < Monetization.toolOfferLevel);
	const step = nextStep(job);
	const pass = step === undefined ? undefined : Steps.byId[step].toolPass;
	if (pass === undefined || isBeginner) return undefined;
	return <OfferButton item={pass} size={px(COLUMN, Metrics.touch)} selectable={false} {...UNDER_STEP_PANEL} />;
}

/** Everything that belongs to one step: its progress, its tray and its buttons. */
export function StepControls({ job, task }: { readonly job: BenchJob; readonly task: Task }): React.Element {
	const progress = useAtomBinding(stepProgress);
	const lift = useAtom(progressLift);
	const trigger = useAtom(() => glyphAmong({ gamepad: APPLY_KEY }));
	const { tray, endsWithDone, canAdjust, tool } = task;
	// One tap ends that step, so there is nothing to take back.
	const hasUndo = tray?.[0].kind !== "shape";
	const endWidth = ((hasUndo ? 1 : 0) + (endsWithDone ? 1 : 0)) * (END_BUTTON + Metrics.gap);
	return (
		<>
			{hasUndo && !endsWithDone && (
				<ProgressBar
					key="Progress"
					color={Palette.guide}
					value={progress}
					size={px(180, PROGRESS_HEIGHT)}
					{...pin("bottom", 0, -lift)}
				/>
			)}
			{tray && <Tray key={`${job.doneSteps}-${tray.size()}`} job={job} materials={tray} endWidth={endWidth} />}
			{hasUndo && <Undo right={MARGIN + endWidth - END_BUTTON - Metrics.gap} />}
			{endsWithDone && (
				<CommandButton
					name="Done"
					command="done"
					text={tr(benchText.done)}
					textSize="body"
					radius={Metrics.radius}
					size={px(END_BUTTON, END_HEIGHT)}
					{...pin("bottomRight", -MARGIN, -MARGIN - 2)}
				/>
			)}
			{canAdjust && <StickerButtons />}
			{trigger === undefined && <LockedTool job={job} />}
			{trigger !== undefined && tool !== undefined && (
				<Panel size={px(COLUMN, 38)} {...UNDER_STEP_PANEL} padding={2}>
					<Label text={tr(benchText.padHint, { trigger })} textSize="small" />
				</Panel>
			)}
		</>
	);
}
