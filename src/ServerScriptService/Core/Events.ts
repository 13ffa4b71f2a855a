import Signal from "@rbxts/goodsignal";
import type { TycoonId } from "shared/Config/Tycoon";
import type { Reward } from "shared/Types";
import type { Session } from "./Session";
import type { Currency } from "./Wallet";

interface GameEvents {
	/** Once for each level gained. */
	readonly levelReached: Signal<(session: Session, level: number) => void>;
	/** The level or the Prestige Stars. */
	readonly levelChanged: Signal<(session: Session) => void>;
	readonly built: Signal<(session: Session, item: TycoonId) => void>;
	/** An order made by hand, or finished with gems. */
	readonly orderPaid: Signal<(session: Session, reward: Reward) => void>;
	readonly staffPaid: Signal<(session: Session) => void>;
	/** `change` is negative for a spend. */
	readonly balanceChanged: Signal<(session: Session, currency: Currency, change: number, reason: string) => void>;
	readonly entrySubmitted: Signal<(session: Session) => void>;
	readonly likeGiven: Signal<(session: Session, kind: "entry" | "shop") => void>;
	/** A past week's rank has been settled. */
	readonly rankEarned: Signal<(session: Session, rank: number) => void>;
	readonly shopVisited: Signal<(session: Session, hostUserId: number) => void>;
	/** Just before a pass is gained or lost, and just after. */
	readonly passesChanging: Signal<(session: Session) => void>;
	readonly passesChanged: Signal<(session: Session) => void>;
	/** Roblox's answer on joining differs from the save: a pass was bought, or refunded, while the player was away. */
	readonly passCorrected: Signal<(session: Session) => void>;
	/** A call that our own client never makes. A flood fires it only a few times. */
	readonly suspectCall: Signal<(player: Player, request: string, why: string) => void>;
	/** Something that dispatch depends on has changed. */
	readonly pumpWanted: Signal<(session: Session) => void>;
}

/** News from a service to those that it may not import. */
export const Events: GameEvents = {
	levelReached: new Signal(),
	levelChanged: new Signal(),
	built: new Signal(),
	orderPaid: new Signal(),
	staffPaid: new Signal(),
	balanceChanged: new Signal(),
	entrySubmitted: new Signal(),
	likeGiven: new Signal(),
	rankEarned: new Signal(),
	shopVisited: new Signal(),
	passesChanging: new Signal(),
	passesChanged: new Signal(),
	passCorrected: new Signal(),
	suspectCall: new Signal(),
	pumpWanted: new Signal(),
};
