import type { RequestArgs } from "shared/Remotes";
import type { Refusal } from "shared/Types";
import { Events } from "./Events";
import { handle, type Handler } from "./Net";
import type { Service, Session } from "./Sessions";

export type Currency = "cash" | "gems";

type GemUse = RequestArgs<"UseGems">[0];
type GemHandler = Handler<[target: RequestArgs<"UseGems">[1], pairIndex: RequestArgs<"UseGems">[2]]>;

const SHORTFALL: Readonly<Record<Currency, Refusal>> = { cash: "notEnoughCash", gems: "notEnoughGems" };
const gemHandlers = new Map<GemUse, GemHandler>();

function change(session: Session, currency: Currency, amount: number, sign: 1 | -1, reason: string): void {
	if (!(amount >= 0 && amount % 1 === 0)) error(`${reason} is not a whole amount: ${amount}`);
	if (amount === 0) return;
	session.set(currency, session.data[currency] + sign * amount);
	Events.balanceChanged.Fire(session, currency, sign * amount, reason);
}

/** `reason` names the source, such as "order.fancy". */
export function earn(session: Session, currency: Currency, amount: number, reason: string): void {
	change(session, currency, amount, 1, reason);
}

/** Takes all of the amount or none of it. `reason` names the sink, such as "tycoon.glossyShelf". */
export function spend(session: Session, currency: Currency, amount: number, reason: string): Refusal | undefined {
	if (session.data[currency] < amount) return SHORTFALL[currency];
	change(session, currency, amount, -1, reason);
	if (currency === "gems") session.saveSoon();
	return undefined;
}

/** A service registers each thing that it sells for gems. */
export function sellForGems(use: GemUse, handler: GemHandler): void {
	gemHandlers.set(use, handler);
}

export const Wallet: Service = {
	start: () =>
		handle("UseGems", (session, use, target, pairIndex) => {
			const handler = gemHandlers.get(use);
			return handler ? handler(session, target, pairIndex) : "unavailable";
		}),
};
