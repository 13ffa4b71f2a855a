import { host, World } from "test/engine";
import { countViolations, describeVerdict, playtestWithFaults } from "test/support/faults";
import { type PlayerResult, playtest, type PlaytestOptions } from "test/support/playtest";

interface Arguments extends PlaytestOptions {
	readonly json: boolean;
	readonly faults: boolean;
	/** Tells what each player did, as it happened. */
	readonly story: boolean;
}

function tell({ name, journal }: PlayerResult): void {
	print(`${name}, on the headless engine:`);
	for (const { seconds, text } of journal)
		print("  %d:%02d  %s".format(seconds.idiv(60), math.floor(seconds % 60), text));
}

function summarize({ name, input, level, cash, orders, minutesToLevel }: PlayerResult): void {
	const reached: string[] = [];
	for (const at of $range(2, level))
		if (tostring(at) in minutesToLevel) reached.push(`${at} at ${minutesToLevel[tostring(at)]}`);
	const pacing = reached.isEmpty() ? "" : ` (minutes to each level: ${reached.join()})`;
	print(`${name} (${input}): ${orders} orders, level ${level}, ${cash} cash${pacing}`);
}

export function run(options: Arguments): number {
	const world = new World({ seed: options.seed });
	const verdict = options.faults ? playtestWithFaults(world, options) : undefined;
	const result = verdict ?? playtest(world, options);
	if (options.story) result.players.forEach(tell);
	result.players.forEach(summarize);
	if (result.errors > 0) print(world.log.describeProblems());
	print(
		`${options.minutes} minutes: ${result.orders} orders, ${result.refusedSteps} refused steps, ${result.errors} errors`,
	);
	if (verdict) print(describeVerdict(verdict));
	if (options.json)
		print(
			host.serde.encode("json", {
				...result,
				players: result.players.map((player) => ({ ...player, journal: undefined })),
			}),
		);
	return result.errors > 0 || (verdict && countViolations(verdict) > 0) ? 1 : 0;
}
