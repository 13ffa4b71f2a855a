import { languageOf, translate } from "shared/Locale";
import { type KickReason, kickText } from "shared/Locale/kicks";
import { type Save, Session } from "./Session";

export type { Save, Session } from "./Session";

/** The one contract of a service. No hook may yield, and nothing runs at import. */
export interface Service {
	readonly start?: () => void;
	readonly onJoin?: (session: Session) => void;
	/** Runs in reverse order, while the save can still be changed. */
	readonly onLeave?: (session: Session) => void;
}

let services: readonly Service[] = [];
/** In order of joining: a map keyed by Player would iterate differently on each run. */
const sessions: Session[] = [];
const joinedServices = new Map<Session, Service[]>();

export function startServices(ordered: readonly Service[]): void {
	services = ordered;
	for (const service of services) service.start?.();
}

export function allSessions(): readonly Session[] {
	return sessions;
}

export function sessionOf(player: Player): Session | undefined {
	return sessions.find((session) => session.player === player);
}

// Each hook gets a thread of its own, so that one that throws cannot keep the others, or the save, from running.
export function openSession(player: Player, save: Save): void {
	const session = new Session(player, save);
	const joined: Service[] = [];
	sessions.push(session);
	joinedServices.set(session, joined);
	for (const service of services) {
		joined.unshift(service);
		if (service.onJoin) task.spawn(service.onJoin, session);
		// A service may have turned the player away.
		if (!joinedServices.has(session)) return;
	}
	session.flush();
}

/** Does nothing if the player has no session. */
export function closeSession(player: Player): void {
	const session = sessionOf(player);
	if (!session) return;
	const joined = joinedServices.get(session)!;
	sessions.remove(sessions.indexOf(session));
	joinedServices.delete(session);
	for (const { onLeave } of joined) if (onLeave) task.spawn(onLeave, session);
	session.trove.destroy();
}

export function kick(player: Player, reason: KickReason): void {
	const language = languageOf(player.LocaleId, sessionOf(player)?.data.settings.language);
	closeSession(player);
	player.Kick(translate(language, kickText[reason]));
}
