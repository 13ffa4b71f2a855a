import { Events } from "server/Core/Events";
import { isHeldByBench, positionOf, standOnPlot } from "server/Core/Reach";
import { allSessions, type Session } from "server/Core/Sessions";
import { allShops } from "server/Core/Shops";
import { plotAt, Spots } from "shared/Config/Layout";
import type { Refusal } from "shared/Types";

/** The owner of the plot that the player stands on, if that is someone else. */
export function hostOf(session: Session): Session | undefined {
	const position = positionOf(session.player);
	const plotId = position && plotAt(position);
	const owner = plotId === undefined ? undefined : allShops()[plotId - 1].owner;
	return owner === session ? undefined : owner;
}

function noteVisit(session: Session): void {
	const host = hostOf(session);
	if (host?.live.plotId === session.live.visiting) return;
	session.setLive("visiting", host?.live.plotId);
	if (host) Events.shopVisited.Fire(session, host.player.UserId);
}

/** Walking in is as much a visit as coming by phone. */
export function noteVisits(): void {
	for (const session of allSessions()) noteVisit(session);
}

/** Takes the player to a shop's door. Their own plot is the way home. */
export function visit(session: Session, plotId: number): Refusal | undefined {
	const { owner } = allShops()[plotId - 1];
	const { Character } = session.player;
	if (!owner) return "shopClosed";
	if (isHeldByBench(session)) return "benchBusy";
	if (!Character || !positionOf(session.player)) return "unavailable";
	standOnPlot(Character, plotId, owner === session ? Spots.ownerSpawn : Spots.visitorArrival);
	noteVisit(session);
	return undefined;
}
