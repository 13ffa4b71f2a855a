import React from "@rbxts/react";
import { shownJob, stepTask } from "client/State/craft";
import { tr } from "client/State/language";
import { instantFinishGems } from "shared/Formulas";
import { benchText } from "shared/Locale/bench";
import { useAtom } from "../hooks";
import { IsTextFixed, Layer, Padding, pin, px } from "../kit";
import { Depth, Metrics, Palette, tint } from "../theme";
import { Cheers } from "./Cheers";
import { CommandButton } from "./Glyph";
import { COLUMN, edge, MARGIN } from "./layout";
import { OrderSlip } from "./OrderSlip";
import { StepControls } from "./StepControls";
import { StepPanel } from "./StepPanel";
import { ToolLayer } from "./Tool";

const CORNER_BUTTON = px(COLUMN, Metrics.touch);

/** The bench's screen. The case itself is in the world, and shows through the middle. */
export function CraftScreen(): React.Element | undefined {
	const job = useAtom(shownJob);
	const task = useAtom(stepTask);
	const padding = useAtom(edge);
	if (!job) return undefined;
	return (
		<IsTextFixed.Provider value={true}>
			<Layer name="Bench" depth={Depth.bench}>
				<Padding x={padding} />
				<OrderSlip job={job} />
				{task && <StepPanel job={job} hint={task.hint} />}
				{task && <StepControls job={job} task={task} />}
				{task && (
					<CommandButton
						name="PutDown"
						command="putDown"
						text={tr(benchText.putDown)}
						color={Palette.white}
						size={CORNER_BUTTON}
						zIndex={2}
						{...pin("topLeft", MARGIN, MARGIN - 2)}
					/>
				)}
				{task && job.order && (
					<CommandButton
						name="InstantFinish"
						command="instantFinish"
						text={tr(benchText.instantFinish, { gems: instantFinishGems(job.steps) })}
						textSize="body"
						color={tint(Palette.gems, 0.45)}
						size={CORNER_BUTTON}
						zIndex={2}
						{...pin("topRight", -MARGIN, MARGIN - 2)}
					/>
				)}
			</Layer>
			<ToolLayer device={job.recipe.device} />
			<Cheers />
		</IsTextFixed.Provider>
	);
}
