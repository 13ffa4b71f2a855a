// Successive ticks of one period start this share of it apart, which spreads any number of them evenly over frames.
const GOLDEN_RATIO = 0.618;
const started = new Map<number, number>();

/** Calls `tick` every `seconds` from now on, under a MicroProfiler label. It must not yield. */
export function every(label: string, seconds: number, tick: () => void): void {
	const turn = started.get(seconds) ?? started.size();
	started.set(seconds, turn + 1);
	let dueAt = os.clock() + (1 - ((turn * GOLDEN_RATIO) % 1)) * seconds;
	function run(): void {
		// Periods that a slow frame has passed over are skipped. The next call is booked first, in case this one throws.
		const now = os.clock();
		dueAt += math.max(1, math.ceil((now - dueAt) / seconds)) * seconds;
		task.delay(dueAt - now, run);
		debug.profilebegin(label);
		tick();
		debug.profileend();
	}
	task.delay(dueAt - os.clock(), run);
}
