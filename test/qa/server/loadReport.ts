import { Players, RunService, Stats } from "@rbxts/services";
import { Events } from "server/Core/Events";
import { onProblem } from "test/qa/shared/place";

const LOAD_TEST_MINUTES = 30;

/** What has happened in a stretch of time. */
class Tally {
	public orders = 0;
	public staffOrders = 0;
	public errors = 0;
	private frames = 0;
	private seconds = 0;
	private workSeconds = 0;
	private longestFrame = 0;
	private readonly memoryAtStart = Stats.GetTotalMemoryUsageMb();

	public addFrame(seconds: number): void {
		this.frames += 1;
		this.seconds += seconds;
		this.workSeconds += Stats.HeartbeatTime;
		this.longestFrame = math.max(this.longestFrame, seconds);
	}

	public describe(): string {
		const memory = Stats.GetTotalMemoryUsageMb();
		const [rate, work] = [this.frames / this.seconds, this.workSeconds / this.frames];
		return [
			`${Players.GetPlayers().size()} players`,
			"heartbeat %.0f a second (%.1f ms of work, longest %.0f ms)".format(
				rate,
				work * 1000,
				this.longestFrame * 1000,
			),
			"memory %.0f MB (%+.0f)".format(memory, memory - this.memoryAtStart),
			`${this.orders} orders by hand and ${this.staffOrders} by staff`,
			`${this.errors} errors`,
		].join();
	}
}

/** Prints each minute's figures for as long as the server runs, and the whole load test's when it is over. */
export function reportLoad(clientProblems: RemoteEvent): void {
	const whole = new Tally();
	let latest = new Tally();
	const count = (what: "orders" | "staffOrders" | "errors") => () => {
		whole[what] += 1;
		latest[what] += 1;
	};
	Events.orderPaid.Connect(count("orders"));
	Events.staffPaid.Connect(count("staffOrders"));
	onProblem(count("errors"));
	clientProblems.OnServerEvent.Connect(count("errors"));
	RunService.Heartbeat.Connect((seconds) => {
		whole.addFrame(seconds);
		latest.addFrame(seconds);
	});

	for (let minute = 1; ; minute++) {
		task.wait(60);
		print(`Minute ${minute}: ${latest.describe()}`);
		if (minute === LOAD_TEST_MINUTES) print(`Load test, all ${minute} minutes: ${whole.describe()}`);
		latest = new Tally();
	}
}
