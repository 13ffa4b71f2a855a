/** The parts of TestEZ that the runner uses. Each context loads a TestEZ of its own. */
export interface TestEZ {
	readonly TestPlanner: {
		readonly createPlan: (modules: Array<{ method: unknown; path: Array<string> }>) => PlanNode;
	};
	readonly TestRunner: { readonly runPlan: (plan: PlanNode) => ResultNode };
}

interface PlanNode {
	readonly type?: string;
	readonly phrase?: string;
	readonly loadError?: string;
	children: Array<PlanNode>;
}

interface ResultNode {
	readonly planNode?: PlanNode;
	readonly status?: "Success" | "Failure" | "Skipped";
	readonly errors: Array<string>;
	readonly children: Array<ResultNode>;
}

export interface Outcome {
	passed: number;
	readonly failures: Array<{ readonly name: string; readonly message: string }>;
}

const extend = (name: string, phrase?: string) => (name === "" ? (phrase ?? "") : `${name} > ${phrase}`);

/** Drops the tests that are not wanted, and says whether anything is left to run or to report. */
function prune(node: PlanNode, name: string, isWanted: (name: string) => boolean): boolean {
	if (node.type === "It") return isWanted(name);
	let hasWork = node.loadError !== undefined;
	node.children = node.children.filter((child) => {
		if (child.type !== "It" && child.type !== "Describe") return true;
		const isKept = prune(child, extend(name, child.phrase), isWanted);
		hasWork ||= isKept;
		return isKept;
	});
	return hasWork;
}

function collect(node: ResultNode, name: string, outcome: Outcome): void {
	if (node.planNode?.type === "It" && node.status === "Success") outcome.passed += 1;
	if (name !== "") for (const message of node.errors) outcome.failures.push({ name, message });
	for (const child of node.children) collect(child, extend(name, child.planNode?.phrase), outcome);
}

/** Runs the wanted tests of one spec module's function. */
export function runPlan(testEZ: TestEZ, name: string, spec: unknown, isWanted: (name: string) => boolean): Outcome {
	assert(typeIs(spec, "function"), `${name} must export a function: export = () => { ... }`);
	const plan = testEZ.TestPlanner.createPlan([{ method: spec, path: [name] }]);
	prune(plan, "", isWanted);
	// The root of the results repeats every error, and has no name.
	const outcome: Outcome = { passed: 0, failures: [] };
	collect(testEZ.TestRunner.runPlan(plan), "", outcome);
	return outcome;
}
