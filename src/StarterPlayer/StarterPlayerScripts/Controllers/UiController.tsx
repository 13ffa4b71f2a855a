import { effect } from "@rbxts/charm";
import React from "@rbxts/react";
import { createPortal, createRoot } from "@rbxts/react-roblox";
import {
	ContextActionService,
	GuiService,
	Lighting,
	Players,
	ProximityPromptService,
	StarterGui,
	TextChatService,
} from "@rbxts/services";
import { isConfirming } from "client/State/confirm";
import { decorPreview } from "client/State/decorPreview";
import { selectPlayer } from "client/State/player";
import { menu, screen } from "client/State/screens";
import { togglePhone } from "client/UI/actions";
import { App } from "client/UI/App";
import type { Controller } from "./Controller";
import { inputKind } from "./InputController";

const settings = selectPlayer("settings");

function onPhoneKey(_: string, state: Enum.UserInputState): Enum.ContextActionResult {
	const isTaken = state === Enum.UserInputState.Begin && !isConfirming() && togglePhone();
	return isTaken ? Enum.ContextActionResult.Sink : Enum.ContextActionResult.Pass;
}

/** Roblox's chat opens over the level card. With touch it starts closed, and the corner below is the thumbstick's. */
function placeChat(): void {
	const window = TextChatService.FindFirstChildOfClass("ChatWindowConfiguration");
	if (window) window.VerticalAlignment = Enum.VerticalAlignment[inputKind() === "touch" ? "Top" : "Bottom"];
}

/** Mounts the screens, and keeps the world in step with the one that is up. */
export const UiController: Controller = {
	start: () => {
		// A root empties its container, and PlayerGui holds Roblox's controls too.
		createRoot(new Instance("Folder")).render(createPortal(<App />, Players.LocalPlayer.WaitForChild("PlayerGui")));
		// The game has no tools, and the Backpack would take Backspace, LB, RB and RT.
		StarterGui.SetCoreGuiEnabled(Enum.CoreGuiType.Backpack, false);
		ContextActionService.BindAction("Phone", onPhoneKey, false, Enum.KeyCode.P, Enum.KeyCode.ButtonY);
		effect(placeChat);
		effect(() => {
			const isRoaming = screen() === "hud";
			ProximityPromptService.Enabled = isRoaming;
			GuiService.TouchControlsEnabled = isRoaming;
		});
		effect(() => {
			const open = menu();
			decorPreview(open?.kind === "decorate" && screen() === "decorate" ? open.variant : undefined);
		});
		effect(() => {
			Lighting.GlobalShadows = settings().graphics === "high";
		});
	},
};
