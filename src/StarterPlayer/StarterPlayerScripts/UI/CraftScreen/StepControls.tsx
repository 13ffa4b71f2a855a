import React from "@rbxts/react";
import { type Command, glyphAmong } from "client/Controllers/InputController";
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
import { Metrics, Palette, tint } from "../theme";
import { CommandButton } from "./Glyph";
import { COLUMN, END_BUTTON, MARGIN, PANEL_TOP, PROGRESS_HEIGHT, progressLift } from "./layout";
import { Tray } from "./Tray";

const UNDER_STEP_PANEL = PANEL_TOP + 68;
const END_HEIGHT = 56;

const STICKER_BUTTONS: readonly { readonly command: Command; readonly icon: string; readonly slot: number }[] = [
	{ command: "shrink", icon: "➖", slot: 0 },
	{ command: "grow", icon: "➕", slot: 1 },
	{ command: "delete", icon: "❌", slot: 2 },
	{ command: "turnLeft", icon: "🔄", slot: 3 },
	{ command: "turnRight", icon: "🔃", slot: 4 },
];

function StickerButtons(): React.Element {
	const pitch = (COLUMN + MARGIN) / 3;
	return (
		<Box size={px(COLUMN, 0)} {...pin("topRight", -MARGIN, UNDER_STEP_PANEL)}>
			{STICKER_BUTTONS.map(({ command, icon, slot }) => (
				<CommandButton
					key={command}
					name={command}
					command={command}
					icon={icon}
					cue={false}
					color={command === "delete" ? tint(Palette.pink, 0.6) : Palette.white}
					radius={14}
					size={px(pitch - MARGIN, Metrics.touch)}
					position={px((slot % 3) * pitch, slot.idiv(3) * (Metrics.touch + 1))}
					zIndex={-slot}
				/>
			))}
		</Box>
	);
}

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
	const place = pin("topRight", -MARGIN, UNDER_STEP_PANEL + MARGIN);
	return <OfferButton item={pass} size={px(COLUMN, Metrics.touch)} selectable={false} {...place} />;
}

/** Everything that belongs to one step: its progress and hint, its tray and its buttons. */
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
			<ProgressBar key="Progress" value={progress} size={px(270, PROGRESS_HEIGHT)} {...pin("bottom", 0, -lift)}>
				<Label key="Hint" text={tr(task.hint)} textSize="key" />
			</ProgressBar>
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
			{!trigger !== undefined && <LockedTool job={job} />}
			{trigger !== undefined && tool !== undefined && !canAdjust && (
				<Panel size={px(COLUMN, 42)} {...pin("topRight", -MARGIN, UNDER_STEP_PANEL + MARGIN)} padding={4}>
					<Label text={tr(benchText.padHint, { trigger })} textSize="small" />
				</Panel>
			)}
		</>
	);
}
