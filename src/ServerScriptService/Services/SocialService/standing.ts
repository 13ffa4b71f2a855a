import { Events } from "server/Core/Events";
import { announce } from "server/Core/Feed";
import type { Session } from "server/Core/Sessions";

const LEADERSTATS = "leaderstats";
const LEVEL = "Level";

/** Roblox's player list shows the values in a folder of exactly this name. */
export function addLeaderstats({ player, data, trove }: Session): void {
	const folder = trove.add(new Instance("Folder"));
	folder.Name = LEADERSTATS;
	const level = new Instance("IntValue");
	level.Name = LEVEL;
	level.Value = data.level;
	level.Parent = folder;
	folder.Parent = player;
}

/** Keeps the player list current, and tells the server what each player achieves. */
export function reportAchievements(): void {
	Events.levelChanged.Connect((session) => {
		const { player, data } = session;
		const shown = player.FindFirstChild(LEADERSTATS)!.FindFirstChild(LEVEL) as IntValue;
		const kind = shown.Value === data.level ? "prestige" : "levelUp";
		shown.Value = data.level;
		announce({ kind, name: player.DisplayName, count: kind === "levelUp" ? data.level : data.prestige }, session);
	});
	Events.built.Connect((session, item) => {
		if (item === "waitingExpand") announce({ kind: "expanded", name: session.player.DisplayName }, session);
	});
	Events.orderPaid.Connect((session, { outcome }) => {
		if (outcome === "thiefCaught") announce({ kind: "thiefCaught", name: session.player.DisplayName }, session);
	});
}
