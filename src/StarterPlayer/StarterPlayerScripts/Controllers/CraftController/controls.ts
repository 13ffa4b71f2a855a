import { ContextActionService, GuiService, StarterGui, UserInputService } from "@rbxts/services";
import type { Trove } from "@rbxts/trove";
import { hideAvatars } from "../hideAvatars";

const HOLD_STILL = "BenchHoldStill";
const MOVE_KEYS = ["W", "A", "S", "D", "Up", "Down", "Left", "Right", "Space", "ButtonA", "Thumbstick1"] as const;
const CORE_GUIS = ["Chat", "PlayerList", "EmotesMenu"] as const;

/** Switches off what would compete with the bench, until the trove is cleaned. Prompts follow the screen by themselves. */
export function takeControls(trove: Trove): void {
	ContextActionService.BindActionAtPriority(
		HOLD_STILL,
		// A key held on the way to the bench must still be let go of, or the character walks on.
		(_, state) => Enum.ContextActionResult[state === Enum.UserInputState.End ? "Pass" : "Sink"],
		false,
		Enum.ContextActionPriority.High.Value,
		...MOVE_KEYS.map((name) => Enum.KeyCode[name]),
	);
	trove.add(() => ContextActionService.UnbindAction(HOLD_STILL));

	for (const kind of CORE_GUIS.map((name) => Enum.CoreGuiType[name])) {
		if (!StarterGui.GetCoreGuiEnabled(kind)) continue;
		StarterGui.SetCoreGuiEnabled(kind, false);
		trove.add(() => StarterGui.SetCoreGuiEnabled(kind, true));
	}
	// While anything is selected, Roblox keeps both sticks and RT for itself.
	const autoSelects = GuiService.AutoSelectGuiEnabled;
	GuiService.AutoSelectGuiEnabled = false;
	trove.add(() => (GuiService.AutoSelectGuiEnabled = autoSelects));
	GuiService.SelectedObject = undefined;
	trove.add(() => (UserInputService.MouseIconEnabled = true));
	hideAvatars(trove);
}
