import { RateLimit } from "shared/Remotes";

const OUTAGE = "[Gallery] Roblox did not answer";
const log = new RateLimit(1 / 60);

/** Calls one of Roblox's web services, marking its failure as theirs. */
export function ask<T>(call: () => T): T {
	const [ok, result] = pcall(call);
	return ok ? result : error(`${OUTAGE}: ${result}`, 0);
}

/** Whether the work got through. An outage is routine and ends it quietly, but a bug of ours is still reported. */
export function attempt(work: () => void): boolean {
	const [ok, problem] = pcall(work);
	if (ok) return true;
	if (tostring(problem).find(OUTAGE, 1, true)[0] === undefined) warn(problem);
	else if (log.take(os.clock()) === 0) print(problem);
	return false;
}
