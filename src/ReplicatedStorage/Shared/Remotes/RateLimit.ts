/** A token bucket, with the clock passed in. */
export class RateLimit {
	private tokens: number;
	private readonly capacity: number;
	private refilledAt = 0;

	/** `slack` lets in that many calls more at once, for those that lag has bunched together. */
	public constructor(
		private readonly perSecond: number,
		slack = 0,
	) {
		this.capacity = math.max(1, perSecond) + slack;
		this.tokens = this.capacity;
	}

	/** Takes a turn and returns 0, or returns the seconds until there is one. */
	public take(now: number): number {
		this.tokens = math.min(this.capacity, this.tokens + (now - this.refilledAt) * this.perSecond);
		this.refilledAt = now;
		if (this.tokens < 1) return (1 - this.tokens) / this.perSecond;
		this.tokens -= 1;
		return 0;
	}
}
