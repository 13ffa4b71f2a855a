import { withoutPlumbing } from "test/engine/core/errors";
import { runSpec } from "test/support/runner/runSpec";
import { findSpecs } from "test/support/runner/specs";

interface Arguments {
	/** Words that must all be in a test's full name, in any case. */
	readonly filter?: string;
	readonly long?: boolean;
	/** Which share of the tests to run, from 0, when several processes divide them. */
	readonly shard?: number;
	readonly shards?: number;
}

const SLOWEST_SHOWN = 3;

export function run({ filter = "", long = false, shard = 0, shards = 1 }: Arguments): number {
	assert(shard >= 0 && shard < shards, `there is no shard ${shard} of ${shards}`);
	const words = filter.lower().split(" ");
	const matches = (text: string) => words.every((word) => text.lower().find(word, 1, true)[0] !== undefined);
	let turn = 0;
	const isOurTurn = () => turn++ % shards === shard;

	let [passed, failed] = [0, 0];
	const timings = new Array<{ name: string; seconds: number }>();
	for (const spec of findSpecs(long)) {
		if (!matches(`${spec.name} ${(spec.module as ModuleScript & { Source: string }).Source}`)) continue;
		// Scenarios are slow, so shards divide them test by test.
		const isDivided = spec.home === "outside";
		if (!isDivided && !isOurTurn()) continue;

		const startedAt = os.clock();
		const outcome = runSpec(spec, (name) => matches(name) && (!isDivided || isOurTurn()));
		timings.push({ name: spec.name, seconds: os.clock() - startedAt });
		passed += outcome.passed;
		failed += outcome.failures.size();
		for (const { name, message } of outcome.failures) print(`FAILED ${name}\n  ${withoutPlumbing(message)}\n`);
	}

	const slowest = timings.sort((a, b) => a.seconds > b.seconds).filter((_, index) => index < SLOWEST_SHOWN);
	if (!slowest.isEmpty()) print(`Slowest: ${slowest.map((it) => "%s %.1f s".format(it.name, it.seconds)).join()}`);
	print(`${passed} passed, ${failed} failed`);
	return failed > 0 || (passed === 0 && shards === 1) ? 1 : 0;
}
