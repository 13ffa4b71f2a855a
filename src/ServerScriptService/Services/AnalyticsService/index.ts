import { Events } from "server/Core/Events";
import { allSessions, type Service, type Session, sessionOf } from "server/Core/Sessions";
import { every } from "shared/Ticks";
import type { Reward } from "shared/Types";
import { FUNNEL } from "./funnel";
import { type AnalyticsEvent, Outgoing } from "./Outgoing";
import { send } from "./send";

const SEND_SEC = 1;

// Made on first use, since a service that joins earlier can already pay the player.
const queues = new WeakMap<Session, Outgoing>();

function queueOf(session: Session): Outgoing {
	const queue = queues.get(session) ?? new Outgoing();
	queues.set(session, queue);
	return queue;
}

function log(session: Session, event: AnalyticsEvent): void {
	queueOf(session).add(event);
}

function logCustom(session: Session, name: string, value: number, ...fields: string[]): void {
	log(session, { kind: "custom", name, value, fields });
}

function logCount(session: Session, name: string, ...fields: string[]): void {
	log(session, { kind: "custom", name, value: 1, fields, isCount: true });
}

/** Roblox takes a funnel step to complete all before it, so only an unbroken run of steps is logged. */
function advanceFunnel(session: Session): void {
	let step = session.data.flags.ftueStep;
	while (FUNNEL[step]?.isReached(session.data)) {
		log(session, { kind: "funnel", name: FUNNEL[step].name, step: step + 1 });
		session.set("flags", { ftueStep: ++step });
	}
}

function logOrder(session: Session, reward: Reward): void {
	const { customerType, outcome, recipe } = reward;
	const bonuses = `${reward.matchBonus > 0 ? "match" : "no match"} / ${reward.speedBonus > 0 ? "fast" : "late"}`;
	if (reward.isInstant) logCount(session, "instant_finish", recipe.device, customerType);
	else
		logCustom(session, "order_complete", reward.activeSec / reward.targetSec, recipe.device, customerType, bonuses);
	if (customerType === "thief") logCount(session, "thief_result", outcome!);
	if (customerType === "richKid") logCustom(session, "haggle_result", reward.offer!, outcome ?? "accepted");
}

export const AnalyticsService: Service = {
	start: () => {
		Events.orderPaid.Connect(logOrder);
		Events.entrySubmitted.Connect((session) => logCount(session, "gallery_submit"));
		Events.likeGiven.Connect((session, kind) => logCount(session, "like_given", kind));
		Events.shopVisited.Connect((session) => logCount(session, "visit_shop"));
		Events.suspectCall.Connect((player, request, why) => {
			const session = sessionOf(player);
			if (session) logCount(session, "exploit_suspect", request, why);
		});
		Events.levelReached.Connect((session, level) => {
			const minutes = session.data.minutesPlayed;
			log(session, { kind: "progression", level, fields: [`${minutes} min`] });
			// Progression events show in no chart.
			logCustom(session, "level_up", minutes, `Level ${level}`);
		});
		Events.balanceChanged.Connect((session, currency, change, reason) => {
			// Two words at most, which keeps decor's many variants inside the limit of 100 SKUs.
			const sku = reason.match("^[^.]*%.?[^.]*")[0] as string;
			log(session, { kind: "economy", currency, change, balance: session.data[currency], sku });
		});
		every("Analytics", SEND_SEC, () => {
			for (const session of allSessions()) {
				advanceFunnel(session);
				for (const event of queueOf(session).takeDue(os.clock())) send(session.player, event);
			}
		});
	},
	onLeave: (session) => {
		advanceFunnel(session);
		for (const event of queueOf(session).takeAll()) send(session.player, event);
	},
};
