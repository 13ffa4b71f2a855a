import { untracked } from "@rbxts/charm";
import { Players, Workspace } from "@rbxts/services";
import { wornCase } from "client/UI/Phone/Bezel";
import { build } from "shared/CaseBuilder";
import { Square } from "shared/Config/Layout";

const [EYE, SUBJECT] = [new Vector3(0, 4.5, -10), new Vector3(0, 4.5, 0)];
const STANCE = new CFrame(2.6, 0, -2.5);
const SHOWPIECE = { size: 5.6, at: new CFrame(-2.6, 3.2, -2.5).mul(CFrame.Angles(0, 0, math.rad(-6))) } as const;

/** Stands the player before the heart, beside their case at their own size. Returns how to put all back. */
export function framePhoto(): (() => void) | undefined {
	const camera = Workspace.CurrentCamera;
	const character = Players.LocalPlayer.Character;
	if (!camera || !character) return undefined;
	character.PivotTo(Square.photoSpot.mul(STANCE).add(new Vector3(0, character.GetPivot().Y, 0)));
	const showpiece = build(untracked(wornCase), "full", SHOWPIECE.size);
	showpiece.Name = "Showpiece";
	showpiece.PivotTo(Square.photoSpot.mul(SHOWPIECE.at));
	showpiece.Parent = Workspace;
	const before = camera.CFrame;
	camera.CameraType = Enum.CameraType.Scriptable;
	camera.CFrame = CFrame.lookAt(Square.photoSpot.mul(EYE), Square.photoSpot.mul(SUBJECT));
	camera.Focus = Square.photoSpot;
	return () => {
		showpiece.Destroy();
		camera.CFrame = before;
		camera.CameraType = Enum.CameraType.Custom;
	};
}
