import { RunService, TeleportService } from "@rbxts/services";
import { isHeldByBench } from "server/Core/Reach";
import { type Session, sessionOf } from "server/Core/Sessions";
import { PrivateTowns } from "shared/Config/Social";
import { parseTownCode } from "shared/Rules/townCode";
import type { Refusal } from "shared/Types";
import { ownTownCode } from "./ownTown";
import { findTown, foundTown, hasExpired } from "./townCodes";

type Request = "OpenTown" | "JoinTown";
type Destination = { readonly code: string; readonly accessCode: string };

interface Trip {
	readonly request: Request;
}

const trips = new Map<Session, Trip>();

function cancel(session: Session, trip: Trip | undefined, reason: Refusal): void {
	if (!trip || trips.get(session) !== trip) return;
	trips.delete(session);
	session.setLive("isTravelling", undefined);
	session.send("Refused", { request: trip.request, reason });
}

/** Yields. Nothing is returned once the teleport has begun. */
function teleport(session: Session, trip: Trip, find: () => Destination | Refusal): Refusal | undefined {
	const [isFound, destination] = pcall(find);
	if (!isFound) return "townsDown";
	if (typeIs(destination, "string")) return destination;
	if (trips.get(session) !== trip) return undefined;

	const options = new Instance("TeleportOptions");
	options.ReservedServerAccessCode = destination.accessCode;
	options.SetTeleportData(destination.code);
	const [hasBegun] = pcall(() => TeleportService.TeleportAsync(game.PlaceId, [session.player], options));
	return hasBegun ? undefined : "teleportFailed";
}

function travel(session: Session, request: Request, find: () => Destination | Refusal): Refusal | undefined {
	if (RunService.IsStudio()) return "notInStudio";
	if (trips.has(session)) return "tooFast";
	if (isHeldByBench(session)) return "benchBusy";

	const trip = { request };
	trips.set(session, trip);
	session.setLive("isTravelling", true);
	task.delay(PrivateTowns.teleportTimeoutSec, () => cancel(session, trip, "teleportFailed"));
	task.spawn(() => {
		const refusal = teleport(session, trip, find);
		if (refusal !== undefined) cancel(session, trip, refusal);
	});
	return undefined;
}

export function openTown(session: Session): Refusal | undefined {
	return travel(session, "OpenTown", foundTown);
}

export function joinTown(session: Session, typed: string): Refusal | undefined {
	const code = parseTownCode(typed);
	if (code === undefined) return "wrongTownCode";
	if (code === ownTownCode()) return "alreadyInTown";
	return travel(session, "JoinTown", () => {
		const town = findTown(code);
		if (!town) return "wrongTownCode";
		return hasExpired(town) ? "townExpired" : { code, accessCode: town.accessCode };
	});
}

export function watchTeleports(): void {
	TeleportService.TeleportInitFailed.Connect((player, result) => {
		const session = sessionOf(player);
		// This one is about a second request: the first is still under way.
		if (!session || result === Enum.TeleportResult.IsTeleporting) return;
		cancel(session, trips.get(session), result === Enum.TeleportResult.GameFull ? "townIsFull" : "teleportFailed");
	});
}

export function forgetTrip(session: Session): void {
	trips.delete(session);
}
