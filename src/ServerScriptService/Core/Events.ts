import Signal from "@rbxts/goodsignal";
import type { TycoonId } from "shared/Config/Tycoon";
import type { Reward } from "shared/Types";
import type { Session } from "./Session";

interface GameEvents {
	readonly levelChanged: Signal<(session: Session) => void>;
	readonly built: Signal<(session: Session, item: TycoonId) => void>;
	/** An order made by hand, or finished with gems. */
	readonly orderPaid: Signal<(session: Session, reward: Reward) => void>;
	/** Something that dispatch depends on has changed. */
	readonly pumpWanted: Signal<(session: Session) => void>;
}

/** News from a service to those that it may not import. */
export const Events: GameEvents = {
	levelChanged: new Signal(),
	built: new Signal(),
	orderPaid: new Signal(),
	pumpWanted: new Signal(),
};
