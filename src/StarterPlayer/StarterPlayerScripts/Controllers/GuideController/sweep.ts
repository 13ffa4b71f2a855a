import { untracked } from "@rbxts/charm";
import { createTween } from "@rbxts/ripple";
import { Workspace } from "@rbxts/services";
import { reducedMotion } from "client/State/device";
import { endSweep, screen } from "client/State/screens";
import { Spots } from "shared/Config/Layout";
import { Guide } from "shared/Config/Tips";

// In plot space: from over the fountain, down past the shop's sign, to behind the player.
const FROM = new Vector3(46, 52, -120);
const TO = Spots.ownerSpawn.Position.add(new Vector3(0, 8.5, -15));
const [FIRST_LOOK, LAST_LOOK] = [Spots.sign.Position, Spots.door.Position.add(new Vector3(0, 7, 0))];

/** Flies the camera to the player's shop, until the result is called. With reduced motion it only looks. */
export function sweepTo(origin: CFrame): () => void {
	const camera = Workspace.CurrentCamera!;
	const start = untracked(reducedMotion) ? 1 : 0;
	const place = (time: number): void => {
		const share = math.max(start, time);
		camera.CFrame = origin.mul(CFrame.lookAt(FROM.Lerp(TO, share), FIRST_LOOK.Lerp(LAST_LOOK, share)));
	};
	camera.CameraType = Enum.CameraType.Scriptable;
	place(0);
	const flight = createTween(0, { duration: Guide.sweepSec, easing: "cubicOut", start: true });
	flight.onChange(place);
	flight.onComplete(endSweep);
	flight.setGoal(1);
	return () => {
		flight.destroy();
		// The bench has a camera of its own.
		if (untracked(screen) === "bench") return;
		place(1);
		camera.CameraType = Enum.CameraType.Custom;
	};
}
