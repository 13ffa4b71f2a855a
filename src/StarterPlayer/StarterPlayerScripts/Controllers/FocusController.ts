import { subscribe, untracked } from "@rbxts/charm";
import { ContextActionService, GuiService, Players } from "@rbxts/services";
import { Palette } from "client/UI/theme";
import { playCue } from "./AudioController";
import type { Controller } from "./Controller";
import { inputKind } from "./InputController";

interface Focus {
	readonly group: GuiObject;
	readonly depth: number;
	readonly onBack: () => void;
	/** What was selected here last, to come back to. */
	selected?: GuiObject;
}

const BACK_ACTION = "Back";
/** Above the bench's keys, since a dialog can open over it. */
const BACK_PRIORITY = Enum.ContextActionPriority.High.Value + 100;

/** The topmost is last. */
const stack: Focus[] = [];

function keepSelection(): void {
	const top: Focus | undefined = stack[stack.size() - 1];
	if (!top) return;
	const selected = GuiService.SelectedObject;
	if (untracked(inputKind) !== "gamepad") GuiService.SelectedObject = undefined;
	else if (selected?.IsDescendantOf(top.group)) top.selected = selected;
	else if (top.selected?.IsDescendantOf(top.group)) GuiService.SelectedObject = top.selected;
	else if (top.group.Parent) GuiService.Select(top.group);
}

function onBackKey(_: string, state: Enum.UserInputState): Enum.ContextActionResult {
	if (state === Enum.UserInputState.Begin) {
		playCue("close");
		stack[stack.size() - 1]?.onBack();
	}
	return Enum.ContextActionResult.Sink;
}

/** Keeps a gamepad's selection inside `group`, and gives it the back key, until the result is called. */
export function takeFocus(group: GuiObject, depth: number, onBack: () => void): () => void {
	const focus: Focus = { group, depth, onBack };
	if (stack.isEmpty()) {
		const { ButtonB, Backspace } = Enum.KeyCode;
		ContextActionService.BindActionAtPriority(BACK_ACTION, onBackKey, false, BACK_PRIORITY, ButtonB, Backspace);
	}
	stack.insert(stack.filter((other) => other.depth <= depth).size(), focus);
	keepSelection();
	return () => {
		stack.remove(stack.indexOf(focus));
		GuiService.SelectedObject = undefined;
		if (stack.isEmpty()) ContextActionService.UnbindAction(BACK_ACTION);
		else keepSelection();
	};
}

function selectionRing(): Frame {
	const ring = new Instance("Frame");
	ring.BackgroundTransparency = 1;
	ring.Position = UDim2.fromOffset(-5, -5);
	ring.Size = new UDim2(1, 10, 1, 10);
	const corner = new Instance("UICorner");
	corner.CornerRadius = new UDim(0, 32);
	corner.Parent = ring;
	const stroke = new Instance("UIStroke");
	stroke.Color = Palette.gems;
	stroke.Thickness = 6;
	stroke.Parent = ring;
	return ring;
}

export const FocusController: Controller = {
	start: () => {
		(Players.LocalPlayer.WaitForChild("PlayerGui") as PlayerGui).SelectionImageObject = selectionRing();
		let onRemoved: RBXScriptConnection | undefined;
		GuiService.GetPropertyChangedSignal("SelectedObject").Connect(() => {
			keepSelection();
			onRemoved?.Disconnect();
			onRemoved = GuiService.SelectedObject?.AncestryChanged.Connect(() => task.defer(keepSelection));
		});
		subscribe(inputKind, keepSelection);
	},
};
