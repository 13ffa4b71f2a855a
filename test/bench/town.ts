import { Rack } from "shared/Config/Economy";
import { aroundTown, plotCount } from "shared/Config/Layout";
import type { PlayerData } from "shared/Types";
import type { Client, JoinOptions, Server } from "test/engine";
import { type Bot, establishedSave, INPUT_KINDS, joinBot } from "test/support/bots";
import { furnishedSave } from "test/support/plots";
import { putSave } from "test/support/saves";
import { veteranSave } from "test/support/veterans";

/** Beside the fountain, which is in range of the most shops. */
export const IN_THE_SQUARE = aroundTown(0, 7);
const LEVEL = 10;
const ROOT_HEIGHT = new Vector3(0, 3, 0);

/** All that a shop can hold: every item and decor slot, three taught staff, a full album and nine cases on the rack. */
export function fullSave(random: Random): PlayerData {
	const { decor, ownedDecorVariants } = furnishedSave(LEVEL, random.NextInteger(0, 11));
	return {
		...establishedSave(LEVEL, random),
		seenTips: veteranSave(LEVEL).seenTips,
		decor,
		ownedDecorVariants,
		passes: { vip: true, biggerRack: true },
		display: table.create(Rack.maxSlots, 0).map((_, slot) => slot + 1),
		equipped: 1,
	};
}

export function screenOf(client: Client): string {
	return client.require<typeof import("client/State/screens")>("PlayerScripts.State.screens").screen();
}

/** Joins on a phone with this save, and waits until the loading screen has lifted. */
export function joinWith(server: Server, save: PlayerData, options?: JoinOptions): Client {
	const name = server.world.unusedName();
	putSave(server.world, name, save);
	const client = server.join({ name, device: "android", record: true, ...options });
	client.waitForPlace();
	server.world.waitUntil(() => screenOf(client) !== "loading", "the loading screen to lift");
	return client;
}

/** Closes the welcome, and whatever else has come up by itself. */
export function clearScreen(client: Client): void {
	const { dismissNews } = client.require<typeof import("client/State/screens")>("PlayerScripts.State.screens");
	client.world.waitUntil(() => screenOf(client) === "hud" || (client.run(dismissNews) as undefined), "the HUD");
}

export function joinFullBot(server: Server, random: Random, frameRate: number, save = fullSave(random)): Bot {
	const name = server.world.unusedName();
	putSave(server.world, name, save);
	const input = INPUT_KINDS[server.context.links.size() % INPUT_KINDS.size()];
	return joinBot(server, { input, pace: "fast", seed: random.NextInteger(1, 2 ** 30) }, { name, frameRate });
}

/** A bot in every full shop but one, whose owner is left to be measured. */
export function fillTown(server: Server, random: Random, frameRate: number): Bot[] {
	return table.create(plotCount - 1, 0).map(() => joinFullBot(server, random, frameRate));
}

export function moveTo(client: Client, place: CFrame): void {
	client.run(() => client.player.Character!.PivotTo(place.add(ROOT_HEIGHT)));
}
