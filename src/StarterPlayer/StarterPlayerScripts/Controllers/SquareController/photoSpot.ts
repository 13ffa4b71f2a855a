import { Players, Workspace } from "@rbxts/services";
import { Square } from "shared/Config/Layout";

const [EYE, SUBJECT] = [new Vector3(0, 4.5, -10), new Vector3(0, 4.5, 0)];
const STANCE = new CFrame(0, 0, -2.5);

/** Stands the player in front of the heart, with the camera on them. Returns how to give the camera back. */
export function framePhoto(): (() => void) | undefined {
	const camera = Workspace.CurrentCamera;
	const character = Players.LocalPlayer.Character;
	if (!camera || !character) return undefined;
	character.PivotTo(Square.photoSpot.mul(STANCE).add(new Vector3(0, character.GetPivot().Y, 0)));
	const before = camera.CFrame;
	camera.CameraType = Enum.CameraType.Scriptable;
	camera.CFrame = CFrame.lookAt(Square.photoSpot.mul(EYE), Square.photoSpot.mul(SUBJECT));
	camera.Focus = Square.photoSpot;
	return () => {
		camera.CFrame = before;
		camera.CameraType = Enum.CameraType.Custom;
	};
}
