import React from "@rbxts/react";
import { shownJob, stepTask } from "client/State/craft";
import { tr } from "client/State/language";
import { instantFinishGems } from "shared/Formulas";
import { benchText } from "shared/Locale/bench";
import type { BenchJob } from "shared/Types";
import { useAtom } from "../hooks";
import { inset, IsTextFixed, Layer, pin, px } from "../kit";
import { Depth, Metrics, Palette, tint } from "../theme";
import { Cheers } from "./Cheers";
import { CommandButton } from "./Glyph";
import { COLUMN, edge, MARGIN } from "./layout";
import { OrderSlip } from "./OrderSlip";
import { StepControls } from "./StepControls";
import { StepPanel } from "./StepPanel";
import { ToolLayer } from "./Tool";

const CORNER_BUTTON = px(COLUMN, Metrics.touch);

/** All that the finale takes away. */
function WhileWorking({ job }: { readonly job: BenchJob }): React.Element | undefined {
	if (useAtom(() => stepTask() === undefined)) return undefined;
	return (
		<>
			<StepPanel job={job} />
			<StepControls />
			<CommandButton
				name="PutDown"
				command="putDown"
				text={tr(benchText.putDown)}
				color={Palette.white}
				size={CORNER_BUTTON}
				zIndex={2}
				{...pin("topLeft", MARGIN, MARGIN - 2)}
			/>
			{job.order && (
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
		</>
	);
}

/** The bench's screen. The case itself is in the world, and shows through the middle. */
export function CraftScreen(): React.Element | undefined {
	// It renders once a case. What changes from step to step is followed by the part that shows it.
	const caseNumber = useAtom(() => shownJob() && (shownJob()!.order?.pairIndex ?? 1));
	const padding = useAtom(edge);
	const job = shownJob();
	if (caseNumber === undefined || !job) return undefined;
	return (
		<IsTextFixed.Provider value={true}>
			<Layer name="Bench" depth={Depth.bench}>
				{inset(padding)}
				<OrderSlip job={job} />
				<WhileWorking job={job} />
			</Layer>
			<ToolLayer device={job.recipe.device} />
			<Cheers />
		</IsTextFixed.Provider>
	);
}
