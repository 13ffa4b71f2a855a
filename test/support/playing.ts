import type { CustomerId } from "shared/Config/Customers";
import type { BenchJob, PlayerData } from "shared/Types";
import type { Client, JoinOptions, Server, World } from "test/engine";
import { BASE_STEPS, jobAt } from "./samples";
import { putSave, waitForSession } from "./saves";

/** Enough frames for a screen to be played, and few enough to be quick. */
const FRAMES = { frameRate: 15 } as const;
/** For a request to reach the server, and its answer to be drawn. */
const ANSWER_SEC = 0.6;

export interface Playing {
	readonly client: Client;
	/** The live save. */
	readonly data: PlayerData;
}

/** Joins a server as Ana, and waits for the loading screen to lift. */
export function arrive(server: Server, options?: JoinOptions): Playing {
	const client = server.join({ name: "Ana", device: "small", ...FRAMES, ...options });
	const { data } = waitForSession(client, 60);
	const { screen } = client.require<typeof import("client/State/screens")>("PlayerScripts.State.screens");
	client.world.waitUntil(() => screen() !== "loading", "the loading screen to lift");
	client.settle();
	return { client, data };
}

/** Ana on a new server, with these changes to a new save. */
export function startPlaying(world: World, save: Partial<PlayerData> = {}, options?: JoinOptions): Playing {
	putSave(world, "Ana", save);
	return arrive(world.startServer(FRAMES), options);
}

export function rejoin({ client }: Playing, options?: JoinOptions): Playing {
	client.leave();
	client.world.wait(1);
	return arrive(client.world.startServer(FRAMES), options);
}

/** Taps each button in turn, and waits for the server's answer to the last. */
export function tapThrough(client: Client, ...buttons: string[]): void {
	for (const button of buttons) client.tap(button);
	client.world.wait(ANSWER_SEC);
}

export function openPhone(client: Client, ...buttons: string[]): void {
	if (client.input() === "gamepad") client.press("ButtonY");
	else client.tap("Phone");
	tapThrough(client, ...buttons);
}

/** This customer's case, made as asked, with only the cleaning left. */
export function nearlyDone(customerType: CustomerId): BenchJob {
	const pairIndex = customerType === "oldClub" ? 1 : undefined;
	const job = jobAt("clean", { customerType, pairIndex, steps: BASE_STEPS, request: { baseColor: "bubblegumPink" } });
	return { ...job, recipe: { ...job.recipe, baseColor: "bubblegumPink" } };
}
