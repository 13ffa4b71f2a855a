import type { Currency } from "server/Core/Wallet";
import { RateLimit } from "shared/Remotes";

export type AnalyticsEvent =
	| { readonly kind: "funnel"; readonly step: number; readonly name: string }
	| { readonly kind: "progression"; readonly level: number; readonly fields: readonly string[] }
	| {
			readonly kind: "custom";
			readonly name: string;
			readonly value: number;
			readonly fields: readonly string[];
			/** Its value says how many times it happened. */
			readonly isCount?: true;
	  }
	| {
			readonly kind: "economy";
			readonly currency: Currency;
			readonly change: number;
			readonly balance: number;
			readonly sku: string;
	  };

// Roblox allows the game 120 events a minute, and 20 more for each player that go when the player does. A minute and a
// burst come to 14, so a full server stays inside the 120.
const EVENTS_PER_SECOND = 10 / 60;
const BURST = 3;
/** Past this, custom events are dropped. The other kinds are few, or merge. */
const MOST_WAITING = 20;

function merged(earlier: AnalyticsEvent, later: AnalyticsEvent): AnalyticsEvent | undefined {
	if (earlier.kind === "economy" && later.kind === "economy") {
		const isAlike = earlier.sku === later.sku && earlier.currency === later.currency;
		if (isAlike && earlier.change * later.change > 0) return { ...later, change: earlier.change + later.change };
	} else if (earlier.kind === "custom" && later.kind === "custom" && later.isCount) {
		const isAlike = earlier.name === later.name && earlier.fields.join() === later.fields.join();
		if (isAlike) return { ...later, value: earlier.value + later.value };
	}
	return undefined;
}

/** One player's events, waiting their turn under the platform's rate. */
export class Outgoing {
	private readonly waiting: AnalyticsEvent[] = [];
	private readonly limit = new RateLimit(EVENTS_PER_SECOND, BURST);

	/** Waiting flows or counts of one kind merge, so that they still add up however fast they come. */
	public add(event: AnalyticsEvent): void {
		const { waiting } = this;
		for (const earlier of waiting) {
			const both = merged(earlier, event);
			if (!both) continue;
			waiting.remove(waiting.indexOf(earlier));
			waiting.push(both);
			return;
		}
		if (event.kind !== "custom" || waiting.size() < MOST_WAITING) waiting.push(event);
	}

	public takeDue(now: number): AnalyticsEvent[] {
		const due: AnalyticsEvent[] = [];
		while (!this.waiting.isEmpty() && this.limit.take(now) === 0) due.push(this.waiting.shift()!);
		return due;
	}

	/** For a player who is leaving. Merging keeps it short. */
	public takeAll(): AnalyticsEvent[] {
		const all = [...this.waiting];
		this.waiting.clear();
		return all;
	}
}
