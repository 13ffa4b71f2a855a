import { type Outcome, runPlan, type TestEZ } from "test/support/runner/plan";
import { follow, TESTEZ_PATH } from "test/support/runner/specs";

function specsIn(folder: Instance): ModuleScript[] {
	return folder
		.GetDescendants()
		.filter((module): module is ModuleScript => module.IsA("ModuleScript") && module.Name.sub(-5) === ".spec")
		.filter((module) => module.FindFirstAncestor("long") === undefined)
		.sort((a, b) => a.GetFullName() < b.GetFullName());
}

/** Runs the specs under these folders with TestEZ, but not the long ones, and prints the failures and the count. */
export function runSpecs(side: string, folders: readonly Instance[]): void {
	const testEZ = require(follow(game, TESTEZ_PATH) as ModuleScript) as TestEZ;
	let [passed, failed] = [0, 0];
	for (const folder of folders) {
		for (const module of specsIn(folder)) {
			const name = module.GetFullName();
			const [ok, result] = pcall(() => runPlan(testEZ, name, require(module), () => true));
			const outcome: Outcome = ok ? result : { passed: 0, failures: [{ name, message: tostring(result) }] };
			passed += outcome.passed;
			failed += outcome.failures.size();
			for (const failure of outcome.failures) warn(`FAILED ${failure.name}\n${failure.message}`);
			// Studio stops a script that runs for long without yielding.
			task.wait();
		}
	}
	print(`${side} specs: ${passed} passed, ${failed} failed`);
}
