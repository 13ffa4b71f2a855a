import type { Context } from "../core/Context";
import { raise } from "../core/errors";
import { stateOf } from "../core/state";
import type { Box, Pixel } from "./box";
import { type Device, DEVICE_NAMES, DEVICES, insetArea } from "./devices";

export const deviceOf = stateOf((context: Context): Device => {
	const name = context.joinOptions.device ?? "laptop";
	return DEVICES[name] ?? raise(`there is no device called "${name}": choose from ${DEVICE_NAMES.join()}`);
});

/** Where AbsolutePosition, InputObject.Position and the camera's Screen methods count from. */
export const guiArea = stateOf((context: Context): Box => insetArea(deviceOf(context), "CoreUISafeInsets"));

/** Where GetMouseLocation and the camera's Viewport methods count from. */
export const viewportArea = stateOf((context: Context): Box => insetArea(deviceOf(context), "DeviceSafeInsets"));

export function relativeTo(origin: Pixel, { x, y }: Pixel): Vector2 {
	return new Vector2(x - origin.x, y - origin.y);
}

export function playerOf(context: Context): Player | undefined {
	return context.service("Players").as<Players>().LocalPlayer;
}

export function playerGuiOf(context: Context): PlayerGui | undefined {
	return playerOf(context)?.FindFirstChildOfClass("PlayerGui");
}
