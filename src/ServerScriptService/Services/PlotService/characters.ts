import { Players } from "@rbxts/services";
import { standOnPlot } from "server/Core/Reach";
import type { Session } from "server/Core/Sessions";
import { isInRoom, plotOrigin, shopRoom, Spots } from "shared/Config/Layout";

/** Puts the player at their shop's door, now and on every spawn. Until then the world streams in round `focus`. */
export function spawnAtShop({ player, trove, live }: Session, focus: BasePart): void {
	function place(character: Model): void {
		// Roblox moves a new character to a spawn point after it has announced it.
		do task.wait();
		while (player.Parent && player.Character === character && !character.Parent);
		if (player.Character !== character || !player.Parent) return;
		standOnPlot(character, live.plotId, Spots.ownerSpawn);
		player.ReplicationFocus = undefined;
	}

	player.ReplicationFocus = focus;
	trove.connect(player.CharacterAdded, place);
	if (player.Character) task.spawn(place, player.Character);
}

/** So that the shutters close on nobody. */
export function showVisitorsOut(plotId: number): void {
	const origin = plotOrigin(plotId);
	for (const { Character } of Players.GetPlayers()) {
		if (Character && isInRoom(shopRoom(false), origin.PointToObjectSpace(Character.GetPivot().Position), 2)) {
			standOnPlot(Character, plotId, Spots.visitorArrival);
		}
	}
}
