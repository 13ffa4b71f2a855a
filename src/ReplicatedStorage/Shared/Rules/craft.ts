import { type DeviceId, Devices } from "shared/Config/Devices";
import { Patterns } from "shared/Config/Patterns";
import type { ShapeId } from "shared/Config/Shapes";
import { type StepId, Steps, TOOL_PASS_MIN_SEC_FACTOR } from "shared/Config/Steps";
import type { BenchJob, BenchStatus, CaseRecipe, Refusal, StepChoice } from "shared/Types";
import { fitSticker } from "./fitSticker";
import { type Owner, ownsColor, ownsPattern, ownsShape, ownsSticker, stickerLimit } from "./materials";

export function blankCase(device: DeviceId): CaseRecipe {
	return {
		v: 1,
		device,
		shape: Devices.byId[device].shapes[0],
		baseColor: "snowWhite",
		finish: "matte",
		stickers: [],
	};
}

/** Undefined once the case is done. */
export function nextStep(job: BenchJob): StepId | undefined {
	return job.steps[job.doneSteps];
}

export function activeSecAt(job: BenchJob, status: BenchStatus, now: number): number {
	return job.activeSec + (status.state === "CRAFTING" ? math.max(0, now - status.since) : 0);
}

export function hasToolPass(owner: Owner, step: StepId): boolean {
	const { toolPass } = Steps.byId[step];
	return toolPass !== undefined && owner.passes[toolPass] === true;
}

/** How much longer the next step must take before the server accepts it. */
export function secondsUntilAccepted(owner: Owner, job: BenchJob, activeSec: number): number {
	const step = nextStep(job);
	if (step === undefined) return 0;
	const minSec = Steps.byId[step].minSec * (hasToolPass(owner, step) ? TOOL_PASS_MIN_SEC_FACTOR : 1);
	return math.max(0, job.stepStartSec + minSec - activeSec);
}

/** The shapes that fit this job, locked ones included. The second of a pair has the first one's. */
export function shapesFor({ order, recipe }: BenchJob): readonly ShapeId[] {
	const twin = order?.pairIndex === 2 ? order.request.shape : undefined;
	return twin !== undefined ? [twin] : Devices.byId[recipe.device].shapes;
}

type StepRule = (job: BenchJob, choice: StepChoice, owner: Owner) => Partial<CaseRecipe> | Refusal;

const STEP_RULES: Readonly<Partial<Record<StepId, StepRule>>> = {
	shape: (job, { shape }, owner) => {
		if (shape === undefined || !shapesFor(job).includes(shape)) return "badChoice";
		return ownsShape(owner, shape) ? { shape } : "notOwned";
	},
	paint: (_, { color }, owner) => {
		if (color === undefined) return "badChoice";
		return ownsColor(owner, color) ? { baseColor: color } : "notOwned";
	},
	glossy: () => ({ finish: "glossy" }),
	pattern: (_, { pattern, color }, owner) => {
		if (pattern === undefined) return "badChoice";
		if (!ownsPattern(owner, pattern)) return "notOwned";
		if (Patterns.byId[pattern].tool === "glitter") return { pattern };
		if (color === undefined) return "badChoice";
		return ownsColor(owner, color) ? { pattern, patternColor: color } : "notOwned";
	},
	sticker: ({ recipe }, { stickers = [] }, owner) => {
		if (stickers.size() > stickerLimit(owner)) return "badChoice";
		if (!stickers.every(({ id }) => ownsSticker(owner, id))) return "notOwned";
		return { stickers: stickers.map((sticker) => fitSticker(recipe.device, sticker)) };
	},
};

/** The case after the job's next step. It is built from checked fields, so no table of a client's is kept. */
export function applyChoice(job: BenchJob, choice: StepChoice, owner: Owner): CaseRecipe | Refusal {
	const step = nextStep(job);
	if (step === undefined) return "wrongStep";
	const change = STEP_RULES[step]?.(job, choice, owner) ?? {};
	return typeIs(change, "string") ? change : { ...job.recipe, ...change };
}
