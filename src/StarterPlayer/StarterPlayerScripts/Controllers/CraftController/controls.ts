import {
	ContextActionService,
	GuiService,
	Players,
	ProximityPromptService,
	StarterGui,
	UserInputService,
} from "@rbxts/services";
import type { Trove } from "@rbxts/trove";

const HOLD_STILL = "BenchHoldStill";
const MOVE_KEYS = ["W", "A", "S", "D", "Up", "Down", "Left", "Right", "Space", "ButtonA", "Thumbstick1"] as const;
/** The Backpack would take Backspace, LB, RB and RT. */
const CORE_GUIS = ["Chat", "PlayerList", "Backpack", "EmotesMenu"] as const;

function switchOff<T extends Instance>(
	trove: Trove,
	service: T,
	flag: ExtractKeys<WritableInstanceProperties<T>, boolean>,
): void {
	const flags = service as unknown as Record<typeof flag, boolean>;
	const before = flags[flag];
	flags[flag] = false;
	trove.add(() => (flags[flag] = before));
}

/** The camera looks through the place where the player stands, and where a visitor might. */
function hideAvatars(trove: Trove): void {
	const setHidden = (item: Instance, modifier: number): void => {
		if (item.IsA("BasePart") || item.IsA("Decal")) item.LocalTransparencyModifier = modifier;
	};
	for (const { Character: character } of Players.GetPlayers()) {
		if (!character) continue;
		character.GetDescendants().forEach((item) => setHidden(item, 1));
		trove.connect(character.DescendantAdded, (item) => setHidden(item, 1));
		trove.add(() => character.GetDescendants().forEach((item) => setHidden(item, 0)));
	}
}

/** Switches off all that would compete with the bench for input or the view, until the trove is cleaned. */
export function takeControls(trove: Trove): void {
	ContextActionService.BindActionAtPriority(
		HOLD_STILL,
		() => Enum.ContextActionResult.Sink,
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
	switchOff(trove, ProximityPromptService, "Enabled");
	switchOff(trove, GuiService, "TouchControlsEnabled");
	// While anything is selected, Roblox keeps both sticks and RT for itself.
	switchOff(trove, GuiService, "AutoSelectGuiEnabled");
	GuiService.SelectedObject = undefined;
	trove.add(() => (UserInputService.MouseIconEnabled = true));
	hideAvatars(trove);
}
