import { Players } from "@rbxts/services";
import { MESSAGE_NAMES, RateLimit, type RequestArgs, type RequestName, Requests } from "shared/Remotes";
import type { Refusal } from "shared/Types";
import { Events } from "./Events";
import { createRemotes, setListening } from "./Outbox";
import { type Service, type Session, sessionOf } from "./Sessions";

/** Checks, then changes, with no yield in between. Returns why not, or nothing. */
export type Handler<Args extends unknown[]> = (session: Session, ...args: Args) => Refusal | undefined;

const LAG_SLACK_CALLS = 2;
const LOG_LINES_PER_SECOND = 1 / 60;
const LOG_BURST_LINES = 4;

interface Caller {
	readonly limits: Map<RequestName, RateLimit>;
	readonly log: RateLimit;
}

const handlers = new Map<RequestName, Handler<unknown[]>>();
const callers = new Map<Player, Caller>();

export function handle<Name extends RequestName>(name: Name, handler: Handler<RequestArgs<Name>>): void {
	assert(!handlers.has(name), `${name} already has a handler`);
	handlers.set(name, handler as Handler<unknown[]>);
}

function callerOf(player: Player): Caller {
	const caller = callers.get(player) ?? {
		limits: new Map(),
		log: new RateLimit(LOG_LINES_PER_SECOND, LOG_BURST_LINES),
	};
	callers.set(player, caller);
	return caller;
}

/** Records a call that our own client never makes. A flood writes only a few lines. */
export function logSuspect(player: Player, name: string, why: string): void {
	if (callerOf(player).log.take(os.clock()) > 0) return;
	warn(`[Net] Ignored ${name} from user ${player.UserId}: ${why}`);
	Events.suspectCall.Fire(player, name, why);
}

function receive(name: RequestName, player: Player, ...args: unknown[]): void {
	// A call can still be on its way when its sender leaves.
	if (player.Parent !== Players) return;
	const { perSecond, checks } = Requests[name];
	const { limits } = callerOf(player);
	const limit = limits.get(name) ?? new RateLimit(perSecond, LAG_SLACK_CALLS);
	limits.set(name, limit);
	if (limit.take(os.clock()) > 0) return logSuspect(player, name, "too many calls");
	if (select("#", ...args) > checks.size() || !checks.every((check, index) => check(args[index]))) {
		return logSuspect(player, name, "bad arguments");
	}

	const session = sessionOf(player);
	if (name === "Ready") {
		setListening(player, true);
		return session?.flush();
	}
	if (!session) return;
	const handler = handlers.get(name);
	const reason = handler ? handler(session, ...args) : "unavailable";
	if (reason !== undefined) session.send("Refused", { request: name, reason });
}

export const Net: Service = {
	start: () => {
		const requestNames: RequestName[] = [];
		for (const [name] of pairs(Requests)) requestNames.push(name);
		const remotes = createRemotes([...requestNames.sort(), ...MESSAGE_NAMES]);
		for (const name of requestNames) {
			remotes.get(name)!.OnServerEvent.Connect((player, ...args) => receive(name, player, ...args));
		}
		// Without a listener, calls in the wrong direction would queue up and fill the log.
		for (const name of MESSAGE_NAMES) {
			remotes.get(name)!.OnServerEvent.Connect((player) => {
				if (player.Parent === Players) logSuspect(player, name, "not a request");
			});
		}
		Players.PlayerRemoving.Connect((player) => {
			setListening(player, false);
			callers.delete(player);
		});
	},
};
