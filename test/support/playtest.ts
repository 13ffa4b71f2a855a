import { sum } from "shared/Formulas";
import type { BotOptions, BotReport } from "test/bot";
import type { World } from "test/engine";
import { type Bot, establishedSave, INPUT_KINDS, joinBot } from "./bots";
import { findSession, putSave } from "./saves";

export interface PlaytestOptions {
	readonly players: number;
	/** Default 1. */
	readonly servers?: number;
	readonly minutes: number;
	readonly seed: number;
	readonly level: number;
	readonly input: BotOptions["input"] | "mixed";
	readonly fps: number;
	readonly pace: BotOptions["pace"];
}

export interface PlayerResult extends BotReport {
	readonly name: string;
	readonly input: BotOptions["input"];
	readonly level: number;
	readonly cash: number;
}

export interface PlaytestResult {
	/** Script errors and warnings. */
	readonly errors: number;
	readonly orders: number;
	readonly refusedSteps: number;
	readonly players: readonly PlayerResult[];
}

export function inputOf({ input }: PlaytestOptions, index: number): BotOptions["input"] {
	return input === "mixed" ? INPUT_KINDS[index % INPUT_KINDS.size()] : input;
}

export function totalUp(world: World, players: readonly PlayerResult[]): PlaytestResult {
	return {
		errors: world.log.problems().size(),
		orders: sum(players, ({ orders }) => orders),
		refusedSteps: sum(players, ({ refusedSteps }) => refusedSteps),
		players,
	};
}

export function playtest(world: World, options: PlaytestOptions): PlaytestResult {
	const { players, minutes, seed, level, fps, pace } = options;
	const servers = table.create(options.servers ?? 1, 0).map(() => world.startServer());
	const random = new Random(seed);
	const bots: Bot[] = [];
	for (const index of $range(0, players - 1)) {
		const name = `Player${index + 1}`;
		if (level > 1) putSave(world, name, establishedSave(level, random));
		bots.push(
			joinBot(
				servers[index % servers.size()],
				{ input: inputOf(options, index), pace, seed: random.NextInteger(1, 2 ** 30) },
				{ name, frameRate: fps },
			),
		);
	}
	world.wait(minutes * 60);

	const results = bots.map(({ client, report }, index) => {
		const { data } =
			findSession(client) ??
			error(`${client.name} is not in the game: ${client.kickMessage() ?? "still loading"}`);
		return { ...report, name: client.name, input: inputOf(options, index), level: data.level, cash: data.cash };
	});
	return totalUp(world, results);
}
