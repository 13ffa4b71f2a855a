import { playerState } from "client/State/player";
import { Devices } from "shared/Config/Devices";
import type { StepId } from "shared/Config/Steps";
import { applyChoice, nextStep } from "shared/Rules/craft";
import type { Bench, BenchJob, CaseRecipe } from "shared/Types";
import { type Attempt, beginStep, type Move, type Workbench } from "../Steps";
import { Handover } from "./Handover";

/** The step in hand, from its first touch until the server has it. It outlasts putting the case down. */
export class Work {
	readonly job: BenchJob;
	readonly orderId: number;
	readonly step: StepId;
	readonly attempt: Attempt;
	readonly handover = new Handover();
	/** The case with this step in it, once it is finished. */
	result?: CaseRecipe;
	private readonly workbench: Writable<Workbench>;

	constructor({ job, status }: Bench) {
		this.job = job;
		this.orderId = status.orderId;
		this.step = nextStep(job)!;
		const { body } = Devices.byId[job.recipe.device];
		this.workbench = { job, body, owner: playerState(), random: new Random(), react: () => {} };
		this.attempt = beginStep[this.step](this.workbench);
	}

	/** Whether the server is still waiting for this step. */
	isNextFor({ job, status }: Bench): boolean {
		const isSameCase = status.orderId === this.orderId && job.order?.pairIndex === this.job.order?.pairIndex;
		return isSameCase && job.doneSteps === this.job.doneSteps;
	}

	isLast(): boolean {
		return this.job.doneSteps === this.job.steps.size() - 1;
	}

	/** Returns whether the move changed anything. */
	play(move: Move, react: Workbench["react"]): boolean {
		const { attempt, job, workbench } = this;
		// A pass or a pattern bought in the middle of a step works at once.
		workbench.owner = playerState();
		workbench.react = react;
		if (!attempt.play(move)) return false;
		if (attempt.progress() >= 1) {
			const recipe = applyChoice(job, attempt.choice(), workbench.owner);
			this.result = typeIs(recipe, "string") ? job.recipe : recipe;
		}
		return true;
	}
}
