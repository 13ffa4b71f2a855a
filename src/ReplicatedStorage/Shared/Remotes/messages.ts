import type { ItemId } from "shared/Config/Monetization";
import type { FeedItem, Gift, PlayerState, Refusal, Reward, StepResult } from "shared/Types";
import type { RequestName } from "./requests";

/** The keys of a player's state that changed. */
export interface PlayerPatch {
	readonly set: Partial<Omit<PlayerState, "album">>;
	readonly unset?: readonly (keyof PlayerState)[];
	/** Packed, since it is most of a save. */
	readonly album?: buffer;
}

/** Everything that the server sends, with its payload. */
export interface Messages {
	readonly PlayerState: PlayerPatch;
	readonly PlotState: buffer;
	readonly StepResult: StepResult;
	readonly Refused: { readonly request: RequestName; readonly reason: Refusal };
	readonly Reward: Reward;
	readonly Gift: Gift;
	readonly Purchased: ItemId;
	readonly Feed: FeedItem;
	readonly StaffPaid: { readonly employee: number; readonly cash: number; readonly xp: number };
	/** With `prestige`, a new Prestige Star at the cap. */
	readonly LevelUp: { readonly level: number; readonly gems: number; readonly prestige?: number };
}

export type MessageName = keyof Messages;

export const MESSAGE_NAMES: readonly MessageName[] = [
	"PlayerState",
	"PlotState",
	"StepResult",
	"Refused",
	"Reward",
	"Gift",
	"Purchased",
	"Feed",
	"StaffPaid",
	"LevelUp",
];
