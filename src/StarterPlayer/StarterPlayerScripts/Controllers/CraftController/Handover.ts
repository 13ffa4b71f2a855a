import { BenchTiming } from "shared/Config/Bench";
import { activeSecAt, secondsUntilAccepted } from "shared/Rules/craft";
import type { Owner } from "shared/Rules/materials";
import type { BenchJob, BenchStatus, StepResult } from "shared/Types";

/** Decides when a finished step goes to the server: never too early, and again until the job moves on. */
export class Handover {
	private notBefore = 0;

	/** Whether to send now. Times are the server's. */
	isDue(owner: Owner, job: BenchJob, status: BenchStatus, now: number): boolean {
		const activeSec = activeSecAt(job, status, now) - BenchTiming.holdMarginSec;
		if (status.state !== "CRAFTING" || now < this.notBefore) return false;
		if (secondsUntilAccepted(owner, job, activeSec) > 0) return false;
		this.notBefore = now + BenchTiming.resendSec;
		return true;
	}

	hear({ refusal, retryInSec }: StepResult, now: number): void {
		if (refusal === "tooFast") this.notBefore = now + retryInSec;
	}
}
