import { DecorSlots, DecorVariants } from "shared/Config/Decor";
import { Album, Rack } from "shared/Config/Economy";
import { EMPLOYEE_NAMES } from "shared/Config/Employees";
import { Steps } from "shared/Config/Steps";
import { Tycoon } from "shared/Config/Tycoon";
import { ownsStep } from "shared/Rules/materials";
import type { PlayerData } from "shared/Types";
import type { BotOptions, BotReport } from "test/bot";
import type { Client, DeviceName, InputKind, JoinOptions, Server } from "test/engine";
import { randomRecipe, sampleEmployee, saveAt, tycoonUpTo } from "./samples";

export const INPUT_KINDS: readonly InputKind[] = ["touch", "mouse", "gamepad"];
const DEVICES: Readonly<Record<InputKind, DeviceName>> = { touch: "android", mouse: "laptop", gamepad: "console" };

export interface Bot {
	readonly client: Client;
	readonly report: BotReport;
}

/** A shop with all that its level allows: everything built, staff taught, basic decor, and a full album and rack. */
export function establishedSave(level: number, random: Random): PlayerData {
	const save = saveAt(level, tycoonUpTo(level));
	const skills: Record<string, boolean> = {};
	for (const { id, extra } of Steps.all) if (extra && ownsStep(save, id)) skills[id] = true;
	const [decor, ownedDecorVariants] = [{} as Record<string, string>, {} as Record<string, boolean>];
	for (const { id, slot } of DecorVariants.all) {
		if ((id as string) !== `${slot}.basic` || DecorSlots.byId[slot].unlockLevel > level) continue;
		decor[slot] = id;
		ownedDecorVariants[id] = true;
	}
	return {
		...save,
		decor,
		ownedDecorVariants,
		employees: tycoonUpTo(level)
			.filter((id) => Tycoon.byId[id].hires === true)
			.map((_, index) => sampleEmployee({ name: EMPLOYEE_NAMES[index], skills })),
		album: table
			.create(Album.size, 0)
			.map((_, index) => ({ id: index + 1, recipe: randomRecipe(random), starred: false })),
		nextCaseId: Album.size + 1,
		display: save.display.map((_, slot) => (slot < Rack.freeSlots ? slot + 1 : 0)),
	};
}

/** Joins the release place, copies in nothing but the bot, and sets it playing. */
export function joinBot(server: Server, bot: BotOptions, options: JoinOptions = {}): Bot {
	const client = server.join({ device: DEVICES[bot.input], input: bot.input, ...options });
	client.waitForPlace();
	if (!client.isRunning()) error(client.kickMessage() ?? `${client.name} was disconnected`, 0);
	const folder = client.copyFromTestPlace("StarterPlayer.StarterPlayerScripts.Bot", "PlayerScripts");
	const { startBot } = client.require<typeof import("test/bot")>(folder);
	return { client, report: client.run(() => startBot(bot)) };
}
