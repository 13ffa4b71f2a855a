import { type DeviceId, Devices } from "shared/Config/Devices";
import { Steps } from "shared/Config/Steps";
import { nextStep } from "shared/Rules/craft";
import { strokeOf } from "shared/Rules/strokes";
import type { OrderRequest } from "shared/Types";
import type { Client } from "test/engine";
import { benchView, holdOnCase, letGo, pickCard } from "test/support/benchInput";
import { finishStep, pickForStep, saveWithJob, sitAtBench, waitForStep } from "test/support/crafting";
import type { Moments, Stage } from "test/support/moments";
import { BASE_STEPS, jobAt } from "test/support/samples";

/** For the camera and the case to come to rest. */
const REST_SEC = 0.6;

function holdMidStroke(client: Client, device: DeviceId): void {
	const { stepTask, stepProgress } = benchView(client);
	const path = strokeOf(stepTask()!.tool!, Devices.byId[device].body);
	holdOnCase(client, path, () => stepProgress() > 0.45);
	client.settle();
}

/** Makes a seven-step case, with a picture in the middle of each step and of the finale. */
function snapEveryStep({ join, snap, world }: Stage, device: DeviceId, request: OrderRequest): void {
	const ana = join(saveWithJob(jobAt("shape", { customerType: "richKid", look: 2, device, request })));
	sitAtBench(ana);
	for (const _ of Steps.ids) {
		const job = waitForStep(ana);
		const step = nextStep(job)!;
		world.wait(REST_SEC);
		if (step === "shape" || step === "pattern") snap(ana, `${step}Tray`);
		if (step === "sticker") pickCard(ana, "rainbow");
		pickForStep(ana, job);
		if (step === "shape") {
			world.wait(0.4);
			snap(ana, step);
			continue;
		}
		holdMidStroke(ana, device);
		snap(ana, step);
		letGo(ana);
		finishStep(ana, job);
	}
	for (const beat of ["turnItOn", "lit", "allDone"] as const) {
		world.waitUntil(() => benchView(ana).finaleBeat() === beat, beat);
		world.wait(beat === "lit" ? 0.3 : REST_SEC);
		snap(ana, beat);
	}
}

export const moments: Moments = {
	bench: {
		devices: ["android", "laptop"],
		play: (stage) =>
			snapEveryStep(stage, "aphone", {
				shape: "bunnyEars",
				baseColor: "bubblegumPink",
				pattern: "polkaDots",
				patternColor: "snowWhite",
				sticker: "strawberry",
			}),
	},
	firstPaint: {
		play: ({ join, snap, world }) => {
			const job = jobAt("paint", { steps: BASE_STEPS, request: { baseColor: "bubblegumPink" } }, 1);
			const ana = join({ ...saveWithJob(job, 1), tycoon: {}, seenTips: { intro: true } });
			sitAtBench(ana);
			pickForStep(ana, job);
			world.wait(2 * REST_SEC);
			snap(ana, "ghostHand");
		},
	},
	bigCase: {
		devices: ["console"],
		play: (stage) =>
			snapEveryStep(stage, "macbook", {
				baseColor: "navy",
				finish: "glossy",
				pattern: "glitterSprinkle",
				sticker: "rocket",
			}),
	},
};
