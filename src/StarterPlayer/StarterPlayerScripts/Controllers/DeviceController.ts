import { GuiService, Players } from "@rbxts/services";
import { isTv, prefersLargeText, reducedMotion, safeArea } from "client/State/device";
import type { Controller } from "./Controller";

function follow<T extends Instance>(instance: T, property: InstancePropertyNames<T>, update: () => void): void {
	instance.GetPropertyChangedSignal(property).Connect(update);
	update();
}

/** Feeds State/device. */
export const DeviceController: Controller = {
	start: () => {
		const ruler = new Instance("ScreenGui");
		ruler.Name = "SafeArea";
		ruler.ResetOnSpawn = false;
		ruler.ScreenInsets = Enum.ScreenInsets.CoreUISafeInsets;
		ruler.Parent = Players.LocalPlayer.WaitForChild("PlayerGui");
		follow(ruler, "AbsoluteSize", () => {
			// A minimised window has no size to scale to.
			if (ruler.AbsoluteSize.X > 0 && ruler.AbsoluteSize.Y > 0) safeArea(ruler.AbsoluteSize);
		});
		follow(GuiService, "ViewportDisplaySize", () =>
			isTv(GuiService.ViewportDisplaySize === Enum.DisplaySize.Large),
		);
		follow(GuiService, "PreferredTextSize", () =>
			prefersLargeText(GuiService.PreferredTextSize !== Enum.PreferredTextSize.Medium),
		);
		follow(GuiService, "ReducedMotionEnabled", () => reducedMotion(GuiService.ReducedMotionEnabled));
	},
};
