import { RunService } from "@rbxts/services";

export = () => {
	it("spawns at once, defers to the end of the step, and delays to a later frame", () => {
		const order = new Array<string>();
		task.delay(0, () => order.push("delay"));
		task.defer(() => order.push("defer"));
		task.spawn(() => order.push("spawn"));
		order.push("caller");
		task.wait(0.1);
		expect(order.join()).to.equal("spawn, caller, defer, delay");
	});

	it("passes arguments on, gaps and all", () => {
		let third: unknown;
		task.spawn(
			(_a?: number, _b?: number, c?: number, _d?: number) => (third = c),
			undefined,
			undefined,
			3,
			undefined,
		);
		expect(third).to.equal(3);
	});

	it("waits at least as long as asked, and says how long", () => {
		const before = os.clock();
		const waited = task.wait(0.25);
		// No upper limit, since Studio's first frames are slow.
		expect(waited > 0.24).to.equal(true);
		expect(os.clock() - before).to.be.near(waited, 0.1);
	});

	it("never runs a cancelled thread", () => {
		let hasRun = false;
		task.cancel(task.delay(0.05, () => (hasRun = true)));
		task.wait(0.1);
		expect(hasRun).to.equal(false);
	});

	it("resumes waiting threads after PostSimulation and before Heartbeat", () => {
		RunService.Heartbeat.Wait();
		const order = new Array<string>();
		RunService.PreSimulation.Once(() => order.push("PreSimulation"));
		RunService.PostSimulation.Once(() => order.push("PostSimulation"));
		RunService.Heartbeat.Once(() => order.push("Heartbeat"));
		task.delay(0, () => order.push("threads"));
		task.wait(0.1);
		expect(order.join()).to.equal("PreSimulation, PostSimulation, threads, Heartbeat");
	});

	it("keeps a thrown table a table across a yield", () => {
		const thrown = {};
		const [, caught] = pcall((): void => {
			task.wait();
			error(thrown);
		});
		expect(caught).to.equal(thrown);
	});

	it("settles a promise on the scheduler", () => {
		expect(Promise.delay(0.1).andThenReturn("done").expect()).to.equal("done");
	});
};
