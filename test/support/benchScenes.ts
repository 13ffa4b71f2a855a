import { type DeviceId, Devices } from "shared/Config/Devices";
import { type StepId, Steps } from "shared/Config/Steps";
import type { MessageName, Messages } from "shared/Remotes";
import { nextStep } from "shared/Rules/craft";
import { strokeOf } from "shared/Rules/strokes";
import type { BenchJob, OrderRequest, PlayerData } from "shared/Types";
import type { Client, DeviceName, InputKind, JoinOptions, Server, World } from "test/engine";
import { benchView, holdOnCase, letGo, pressButton } from "./benchInput";
import { INPUT_KINDS } from "./bots";
import { finishStep, makeCase, pickForStep, playStep, saveWithJob, sitAtBench, waitForStep } from "./crafting";
import { assertSame } from "./same";
import { jobAt } from "./samples";
import { putSave, waitForSession } from "./saves";

const SCREENS: Readonly<Record<InputKind, DeviceName>> = { touch: "small", mouse: "laptop", gamepad: "console" };

/** The share of its target time that a step may take at a human speed, praise word and lag included. */
const WELL_INSIDE = 0.8;
const RESPAWN_SEC = 7;
const STEP_BACK_SEC = 0.3;

export interface Seat {
	readonly client: Client;
	/** The live save. */
	readonly data: PlayerData;
}

function joinToCraft(server: Server, options: JoinOptions): Seat {
	const input = options.input ?? "touch";
	const client = server.join({ name: "Ana", record: true, frameRate: 15, device: SCREENS[input], ...options, input });
	return { client, data: waitForSession(client, 60).data };
}

/** Ana joins with this job on her bench, walks there and picks it up. */
export function sitDownTo(world: World, job: BenchJob, options: JoinOptions = {}, save?: Partial<PlayerData>): Seat {
	putSave(world, "Ana", { ...saveWithJob(job), ...save });
	const seat = joinToCraft(world.startServer({ frameRate: 15 }), options);
	sitAtBench(seat.client);
	return seat;
}

export function heard<Name extends MessageName>(client: Client, name: Name): Messages[Name][] {
	return client.traffic.messages.filter(({ remote }) => remote === name).map(({ args }) => args[0] as Messages[Name]);
}

export function assertNeverRefused(client: Client): void {
	assertSame(
		heard(client, "StepResult").mapFiltered(({ refusal }) => refusal),
		[],
	);
	assertSame(heard(client, "Refused"), []);
}

/** Whether camera, controls and core GUI are all the bench's, or all the player's again. */
export function assertControls(client: Client, owner: "bench" | "player"): void {
	const { game: place } = client;
	const camera = place.GetService("Workspace").CurrentCamera!;
	const guiService = place.GetService("GuiService");
	const isCoreOn = (kind: Enum.CoreGuiType) =>
		client.run(() => place.GetService("StarterGui").GetCoreGuiEnabled(kind));
	const before = client.position();
	if (client.input() === "gamepad") client.tilt("left", 0, -1, STEP_BACK_SEC);
	else if (client.input() === "mouse") {
		client.hands.keyDown("S");
		client.world.wait(STEP_BACK_SEC);
		client.press("S");
	}
	const isFree = {
		camera: camera.CameraType === Enum.CameraType.Custom,
		fieldOfView: camera.FieldOfView === 70,
		prompts: place.GetService("ProximityPromptService").Enabled,
		touchControls: guiService.TouchControlsEnabled,
		selection: guiService.AutoSelectGuiEnabled,
		chat: isCoreOn(Enum.CoreGuiType.Chat),
		playerList: isCoreOn(Enum.CoreGuiType.PlayerList),
		avatar: (client.player.Character!.FindFirstChild("Head") as BasePart).LocalTransparencyModifier === 0,
		stage: client.find("Workspace.Bench") === undefined,
		walking: client.input() === "touch" ? owner === "player" : client.position().sub(before).Magnitude > 0.01,
	};
	for (const [name, value] of pairs(isFree)) assert(value === (owner === "player"), `${name} is not the ${owner}'s`);
	if (owner === "bench") assert(client.selected() === undefined, "something is selected");
	else assert(place.GetService("UserInputService").MouseIconEnabled, "the mouse is hidden");
}

function requestFor(device: DeviceId, usesGlitter: boolean): OrderRequest {
	const { shapes } = Devices.byId[device];
	const pattern: OrderRequest = usesGlitter
		? { pattern: "glitterSprinkle" }
		: { pattern: "stars", patternColor: "cream" };
	return { shape: shapes[shapes.size() - 1], baseColor: "navy", finish: "glossy", sticker: "crown", ...pattern };
}

/** A seven-step case from raw input alone earns three stars, with every step well inside its target time. */
export function makeSevenSteps(world: World, device: DeviceId, options: JoinOptions, usesGlitter: boolean): void {
	const { client, data } = sitDownTo(
		world,
		jobAt("shape", { device, request: requestFor(device, usesGlitter) }),
		options,
	);
	const { timeFactor } = Devices.byId[device];
	let began = world.now;
	for (const { id, targetSec } of Steps.all) {
		assert(nextStep(playStep(client)) === id, `${id} is out of turn`);
		const share = (world.now - began) / (targetSec * timeFactor);
		assert(share < WELL_INSIDE, `${id} took ${share} of its target time`);
		began = world.now;
	}
	const { stars, recipe } = world.waitUntil(() => heard(client, "Reward")[0], "the reward");
	assertSame([stars, recipe.device, data.album[0].recipe], [3, device, recipe]);
	assertNeverRefused(client);
}

export const INTERRUPTIONS = ["changing input", "putting down", "resetting", "rejoining"] as const;

function interrupt(how: (typeof INTERRUPTIONS)[number], seat: Seat): Seat {
	const { client } = seat;
	const { world } = client;
	if (how === "changing input") {
		client.use(INPUT_KINDS[(INPUT_KINDS.indexOf(client.input()) + 1) % INPUT_KINDS.size()]);
		return seat;
	}
	if (how === "putting down") {
		if (client.input() === "touch") letGo(client);
		pressButton(client, "PutDown");
	} else if (how === "resetting") {
		client.reset();
	} else {
		const options = { input: client.input() };
		client.leave();
		world.wait(1);
		seat = joinToCraft(world.startServer({ frameRate: 15 }), options);
	}
	world.wait(how === "putting down" ? 1 : RESPAWN_SEC);
	if (how !== "rejoining" && !(how === "putting down" && client.input() === "touch")) letGo(client);
	assertControls(seat.client, "player");
	sitAtBench(seat.client);
	return seat;
}

/** Breaks off in the middle of a stroke, and then finishes the case as if nothing had happened. */
export function survive(world: World, how: (typeof INTERRUPTIONS)[number], step: StepId, input: InputKind): void {
	const steps = Steps.ids.filter((id) => id === "shape" || id === step || id === "clean");
	const seat = sitDownTo(world, jobAt("shape", { steps, request: { shape: "bumper" } }), { input });
	if (step !== "shape") playStep(seat.client);
	const job = waitForStep(seat.client);
	const { stepTask, stepProgress } = benchView(seat.client);
	if (step !== "shape") pickForStep(seat.client, job);
	const tool = stepTask()!.tool ?? "hand";
	holdOnCase(seat.client, strokeOf(tool, Devices.byId.aphone.body), () => stepProgress() > 0.2);
	seat.client.settle();
	const progress = stepProgress();

	const { client, data } = interrupt(how, seat);
	assertSame([data.bench!.doneSteps, data.bench!.recipe], [job.doneSteps, job.recipe]);
	const resumed = waitForStep(client);
	// Only a rejoin starts the step in hand again, and letting go of a glossy stroke drops it.
	if (how !== "rejoining" && step !== "glossy") assertSame(benchView(client).stepProgress(), progress);
	world.wait(0.5);
	assertControls(client, "bench");
	if (how === "rejoining" || step === "shape") pickForStep(client, resumed);
	finishStep(client, resumed);
	if (step !== "clean") makeCase(client);
	assertSame(world.waitUntil(() => heard(client, "Reward")[0], "the reward").recipe.shape, "bumper");
	assertNeverRefused(client);
}
