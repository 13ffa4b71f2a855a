/** An allowance of requests that refills steadily, and holds at most a minute's worth. */
export class Budget {
	private spent = 0;
	private checkedAt = 0;

	public constructor(
		private readonly clock: { readonly now: number },
		private readonly perMinute: () => number,
	) {}

	public available(): number {
		const limit = this.perMinute();
		this.spent = math.max(0, this.spent - ((this.clock.now - this.checkedAt) * limit) / 60);
		this.checkedAt = this.clock.now;
		return math.max(0, math.floor(limit - this.spent));
	}

	public trySpend(units = 1): boolean {
		if (this.available() < units) return false;
		this.spent += units;
		return true;
	}
}
