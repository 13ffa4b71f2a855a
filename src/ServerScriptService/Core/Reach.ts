import { plotOrigin } from "shared/Config/Layout";
import type { Session } from "./Session";

/** Undefined while the player has no living character. */
export function positionOf(player: Player): Vector3 | undefined {
	const humanoid = player.Character?.FindFirstChildOfClass("Humanoid");
	return humanoid && humanoid.Health > 0 ? humanoid.RootPart?.Position : undefined;
}

/** Whether the player is within `studs` of a spot on their own plot. */
export function isNear(session: Session, spot: Vector3, studs: number): boolean {
	const position = positionOf(session.player);
	return position !== undefined && position.sub(plotOrigin(session.live.plotId).mul(spot)).Magnitude <= studs;
}

/** From the ground to a character's pivot, with room to spare for a tall avatar. */
const STANDING_HEIGHT = new Vector3(0, 3.5, 0);

export function standOnPlot(character: Model, plotId: number, spot: CFrame): void {
	character.PivotTo(plotOrigin(plotId).mul(spot).add(STANDING_HEIGHT));
}

/** Whether the player is in the middle of making a case, a haggle or a chase, and so may not be moved. */
export function isHeldByBench({ live }: Session): boolean {
	const state = live.benchStatus?.state;
	return state !== undefined && state !== "TAKEN_BY_PLAYER" && state !== "PUT_DOWN_ON_BENCH";
}
