import { allSessions, type Session } from "server/Core/Sessions";
import { parseTownCode } from "shared/Rules/townCode";
import { renewCode } from "./townCodes";

let ownCode: string | undefined;

/** This server's code, if it is a private town. */
export function ownTownCode(): string | undefined {
	return ownCode;
}

/** Teleport data passes through the client, so the code that a player brings counts only once the store agrees. */
function adoptCodeOf({ player }: Session): void {
	const { TeleportData } = player.GetJoinData();
	const code = typeIs(TeleportData, "string") ? parseTownCode(TeleportData) : undefined;
	if (code === undefined || game.PrivateServerId === "") return;
	const [ok, isOurs] = pcall(renewCode, code);
	if (!ok || !isOurs) return;
	ownCode = code;
	for (const session of allSessions()) session.setLive("townCode", code);
}

export function showTownCode(session: Session): void {
	if (ownCode === undefined) task.spawn(adoptCodeOf, session);
	else session.setLive("townCode", ownCode);
}

/** If the store is down, the next renewal comes long before the code runs out. */
export function renewOwnCode(): void {
	const code = ownCode;
	if (code !== undefined) task.spawn(() => pcall(renewCode, code));
}
