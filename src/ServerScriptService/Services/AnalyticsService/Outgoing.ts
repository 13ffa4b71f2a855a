import type { Currency } from "server/Core/Wallet";
import { RateLimit } from "shared/Remotes";

export type AnalyticsEvent =
	| { readonly kind: "funnel"; readonly step: number; readonly name: string }
	| { readonly kind: "progression"; readonly level: number; readonly fields: readonly string[] }
	| { readonly kind: "custom"; readonly name: string; readonly value?: number; readonly fields?: readonly string[] }
	| {
			readonly kind: "economy";
			readonly currency: Currency;
			readonly change: number;
			readonly balance: number;
			readonly sku: string;
	  };

// Roblox allows the game 120 events a minute and 20 more for each player. A full minute and a burst come to 20.
const EVENTS_PER_SECOND = 15 / 60;
const BURST = 4;
/** Past this, custom events are dropped. The other kinds are few, or merge. */
const MOST_WAITING = 20;

/** One player's events, waiting their turn under the platform's rate. */
export class Outgoing {
	private readonly waiting: AnalyticsEvent[] = [];
	private readonly limit = new RateLimit(EVENTS_PER_SECOND, BURST);

	/** Waiting flows of one kind merge, so that the economy still adds up however fast they come. */
	public add(event: AnalyticsEvent): void {
		if (event.kind === "custom" && this.waiting.size() >= MOST_WAITING) return;
		if (event.kind !== "economy") {
			this.waiting.push(event);
			return;
		}
		const index = this.waiting.findIndex(
			(other) =>
				other.kind === "economy" &&
				other.sku === event.sku &&
				other.currency === event.currency &&
				other.change * event.change > 0,
		);
		const earlier = index < 0 ? undefined : this.waiting.remove(index);
		this.waiting.push(earlier?.kind === "economy" ? { ...event, change: earlier.change + event.change } : event);
	}

	public takeDue(now: number): AnalyticsEvent[] {
		const due: AnalyticsEvent[] = [];
		while (!this.waiting.isEmpty() && this.limit.take(now) === 0) due.push(this.waiting.shift()!);
		return due;
	}

	/** For a player who is leaving. The game's own 120 a minute cover it. */
	public takeAll(): AnalyticsEvent[] {
		const all = [...this.waiting];
		this.waiting.clear();
		return all;
	}
}
