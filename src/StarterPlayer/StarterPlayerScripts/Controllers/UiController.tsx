import React from "@rbxts/react";
import { createPortal, createRoot } from "@rbxts/react-roblox";
import { Players } from "@rbxts/services";
import { App } from "client/UI/App";
import type { Controller } from "./Controller";

export const UiController: Controller = {
	start: () => {
		// A root empties its container, and PlayerGui holds Roblox's controls too.
		createRoot(new Instance("Folder")).render(createPortal(<App />, Players.LocalPlayer.WaitForChild("PlayerGui")));
	},
};
