import { Players } from "@rbxts/services";

/** Undefined between lives, and until a new body's parts have arrived. */
export function rootPart(): BasePart | undefined {
	return Players.LocalPlayer.Character?.FindFirstChildOfClass("Humanoid")?.RootPart;
}
