import { host, World } from "test/engine";
import { withStack } from "test/engine/core/errors";
import type { Peer } from "test/engine/scenario/Peer";
import { globalsOf } from "test/engine/scripts/globals";
import { type Outcome, runPlan, type TestEZ } from "./plan";
import { follow, type Spec, TESTEZ_PATH } from "./specs";

/** Virtual seconds that all the tests of one spec may take inside a context. */
const TIMEOUT_SECONDS = 3600;
/** Long enough for a client's character and what is round it to arrive. */
const SETTLE_SECONDS = 2;

type Filter = (name: string) => boolean;

function runOutside(spec: Spec, isWanted: Filter): Outcome {
	return runPlan(host.require(follow(game, TESTEZ_PATH)!) as TestEZ, spec.name, host.require(spec.module), isWanted);
}

/** Lets the specs that run on this side call `expectProblem`. */
export function collectExpectedProblems({ context, world }: Peer): void {
	(globalsOf(context)._G as Record<string, unknown>).expectProblem = (text: string) => world.log.expect(text);
}

/** Each spec gets a world of its own, on the test place, with the game's scripts unstarted. */
function runInside(spec: Spec, isWanted: Filter): Outcome {
	const world = new World({ place: "test", runScripts: false });
	const server = world.startServer();
	const peer = spec.home === "client" ? server.join() : server;
	if (peer !== server) world.wait(SETTLE_SECONDS);
	collectExpectedProblems(peer);

	const testEZ = peer.require<TestEZ>(TESTEZ_PATH.join("."));
	const rest = [...spec.path];
	const first = rest.shift()!;
	const tests = peer.require(follow(peer.get(first), rest)!);
	const outcome = peer.run(() => runPlan(testEZ, spec.name, tests, isWanted), TIMEOUT_SECONDS);
	const [isClean, problems] = pcall(() => world.log.assertClean());
	if (!isClean) outcome.failures.push({ name: `${spec.name} (its output)`, message: tostring(problems) });
	return outcome;
}

export function runSpec(spec: Spec, isWanted: Filter): Outcome {
	const [ok, result] = xpcall(() => (spec.home === "outside" ? runOutside : runInside)(spec, isWanted), withStack);
	return ok ? result : { passed: 0, failures: [{ name: `${spec.name} (loading)`, message: result }] };
}
