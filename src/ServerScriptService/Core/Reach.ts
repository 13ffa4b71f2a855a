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
