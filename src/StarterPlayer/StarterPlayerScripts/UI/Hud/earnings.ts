import { computed, type Getter } from "@rbxts/charm";
import { playerState } from "client/State/player";
import { type Screen, screen } from "client/State/screens";
import type { PlayerState } from "shared/Types";

const BEFORE_PAYDAY: readonly Screen[] = ["bench", "thief", "offer", "reward"];

/** The HUD keeps its old figures until the reward has been read, so that the player sees them count up. */
export function heldForReward(
	key: keyof PlayerState & ("cash" | "gems" | "xp" | "level" | "prestige"),
): Getter<number> {
	return computed<number>((previous) => {
		const latest = playerState()[key];
		return BEFORE_PAYDAY.includes(screen()) ? (previous ?? latest) : latest;
	});
}
