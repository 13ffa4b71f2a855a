import { type Attempt, beginStep, type Effect, type Material } from "client/Controllers/Steps";
import { Passes } from "client/Controllers/Steps/Passes";
import { type CaseBody, type DeviceId, Devices } from "shared/Config/Devices";
import type { StepId } from "shared/Config/Steps";
import { lerpPoint, type Point } from "shared/Rules/strokes";
import type { BenchJob, PlayerData } from "shared/Types";
import { jobAt, saveAt } from "test/support/samples";

interface TrialOptions {
	readonly device?: DeviceId;
	readonly passes?: PlayerData["passes"];
	readonly seed?: number;
}

/** One mini-game, played with nothing round it. */
export class Trial {
	public readonly attempt: Attempt;
	public readonly body: CaseBody;
	public readonly job: BenchJob;
	public readonly owner: PlayerData;
	public readonly effects = new Array<Effect>();
	private readonly passes = new Passes();

	public constructor(step: StepId, { device = "aphone", passes = {}, seed = 1 }: TrialOptions = {}) {
		this.body = Devices.byId[device].body;
		this.job = jobAt(step, { device });
		this.owner = { ...saveAt(10), passes };
		const { body, job, owner } = this;
		const react = (effect: Effect): void => {
			this.effects.push(effect);
		};
		this.attempt = beginStep[step]({ body, job, owner, random: new Random(seed), react });
	}

	public pick(...materials: Material[]): this {
		for (const material of materials) this.attempt.play({ kind: "pick", material });
		return this;
	}

	public point(at: Point, isPressed: boolean): void {
		const move = this.passes.follow({ ...at, isPressed });
		if (move) this.attempt.play(move);
	}

	/** Returns the progress after it. One point is a tap. */
	public drag(path: readonly Point[], samplesPerLeg = 10): number {
		this.point(path[0], true);
		for (const leg of $range(1, path.size() - 1)) {
			for (const sample of $range(1, samplesPerLeg)) {
				this.point(lerpPoint(path[leg - 1], path[leg], sample / samplesPerLeg), true);
			}
		}
		this.point(path[path.size() - 1], false);
		return this.attempt.progress();
	}
}

export function at(u: number, v: number): Point {
	return { u, v };
}
