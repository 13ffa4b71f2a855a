import { expectType, raise } from "../core/errors";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import type { World } from "../scenario/World";

export interface LoggedEvent {
	readonly kind: "funnel" | "economy" | "progression" | "custom";
	readonly userId: number;
	readonly time: number;
	/** The step's name, the currency, the path or the event's name. */
	readonly name: string;
	/** The step, the signed amount, the level or the value. */
	readonly value: number;
	readonly fields: Readonly<Record<string, string>>;
	readonly balance?: number;
	readonly transaction?: string;
	readonly sku?: string;
}

const FIELD_KEYS = ["CustomField01", "CustomField02", "CustomField03"];
const MOST_NAMES = 100;

/** All that the game has logged, oldest first. */
export const analyticsOf = stateOf((_: World) => new Array<LoggedEvent>());
const namesOf = stateOf((_: World) => ({ skus: new Set<string>(), events: new Set<string>() }));

/** Roblox drops or regroups what is past a limit without a word. Here it throws, so that a test sees it. */
function record(
	{ context }: Node,
	player: Player,
	fields: object | undefined,
	event: Omit<LoggedEvent, "userId" | "time" | "fields">,
): void {
	const { world } = context;
	if (!expectType(player, "Instance", "player").IsA("Player")) raise("AnalyticsService: player must be a Player");
	expectType(event.name, "string", "name");
	if (!(math.abs(expectType(event.value, "number", "value")) < math.huge))
		raise("AnalyticsService: a value must be finite");
	for (const [key, value] of pairs((fields ?? {}) as Record<string, unknown>)) {
		if (!FIELD_KEYS.includes(key) || !typeIs(value, "string")) raise(`AnalyticsService: bad custom field ${key}`);
		// Roblox's docs forbid these only in its older events, but the same reports carry both kinds.
		if (value.match('[,"\r\n]')[0] !== undefined) raise(`AnalyticsService: ${key} has a comma, quote or newline`);
	}
	if (world.options.studio) return;

	const { skus, events } = namesOf(world);
	if (event.sku !== undefined && skus.add(event.sku).size() > MOST_NAMES) raise("AnalyticsService: too many SKUs");
	if (event.kind === "custom" && events.add(event.name).size() > MOST_NAMES)
		raise("AnalyticsService: too many event names");

	const logged = analyticsOf(world);
	const online = world.servers.reduce((count, server) => count + server.context.links.size(), 0);
	const oldestAllowed: LoggedEvent | undefined = logged[logged.size() - (120 + 20 * online)];
	if (oldestAllowed && world.now - oldestAllowed.time < 60) raise("AnalyticsService: too many events a minute");
	logged.push({ ...event, userId: player.UserId, time: world.now, fields: { ...fields } });
}

defineClass("AnalyticsService", {
	serverMethods: {
		LogOnboardingFunnelStepEvent: (node, player: Player, step: number, name = "", fields?: object) => {
			if (!(step >= 1 && step <= 100)) raise("AnalyticsService: a step is 1 to 100");
			record(node, player, fields, { kind: "funnel", name, value: step });
		},
		LogCustomEvent: (node, player: Player, name: string, value = 1, fields?: object) =>
			record(node, player, fields, { kind: "custom", name, value }),
		LogProgressionEvent: (
			node,
			player: Player,
			name: string,
			status: EnumItem,
			level: number,
			_levelName?: string,
			fields?: object,
		) => {
			expectType(status, "EnumItem", "status");
			record(node, player, fields, { kind: "progression", name, value: level });
		},
		LogEconomyEvent: (
			node,
			player: Player,
			flow: EnumItem,
			name: string,
			amount: number,
			balance: number,
			transaction: string,
			sku?: string,
			fields?: object,
		) => {
			if (!(amount > 0 && balance >= 0))
				raise("AnalyticsService: an amount is above 0, and a balance is not below");
			expectType(transaction, "string", "transactionType");
			const value = flow === Enum.AnalyticsEconomyFlowType.Sink ? -amount : amount;
			record(node, player, fields, { kind: "economy", name, value, balance, transaction, sku });
		},
	},
});
