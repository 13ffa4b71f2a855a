import { saveKey } from "shared/Config/Saves";
import { type KickReason, kickText } from "shared/Locale/kicks";
import type { Language } from "shared/Locale";
import { PlotAttribute } from "shared/Plots";
import { type Client, cloudOf, type Server, type World } from "test/engine";
import { isLocked, waitForSession } from "./saves";

/** These scenes are about minutes passing, not about frames. */
const FRAME_RATE = 10;

export function startQuietServer(world: World): Server {
	return world.startServer({ frameRate: FRAME_RATE });
}

/** A player whose client does nothing. Returns before the save has loaded. */
export function joinQuietly(server: Server, name = "Ana", locale?: string): Client {
	return server.join({ name, locale, frameRate: FRAME_RATE, runScripts: false });
}

/** Gives the player progress that is in the server's memory alone. */
export function setCash(client: Client, cash: number): void {
	const session = waitForSession(client);
	client.server.run(() => session.set("cash", cash));
}

export function waitForRelease(world: World, name = "Ana"): void {
	world.waitUntil(() => !isLocked(world, name), `the lock on ${name}'s save to be released`, 60);
}

export function assertPlotsFree(server: Server): void {
	const taken = server
		.get("Workspace.Town")
		.GetDescendants()
		.find((it) => it.GetAttribute(PlotAttribute.ownerId) !== undefined);
	assert(taken === undefined, `${taken?.Name} still has an owner`);
}

/** For a player who is alone on their server. */
export function assertKicked(client: Client, reason: KickReason, timeout = 5, language: Language = "en"): void {
	const message = client.world.waitUntil(() => client.kickMessage(), `${client.name} to be kicked`, timeout);
	assert(message === kickText[reason][language], `expected a kick for ${reason}, and got "${message}"`);
	assertPlotsFree(client.server);
}

export function countWrites(world: World): number {
	return cloudOf(world)
		.requests.filter(({ method, key }) => method === "UpdateAsync" && key === saveKey(world.userIdOf("Ana")))
		.size();
}
