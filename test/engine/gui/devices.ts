import type { Box, Extent } from "./box";

export type InputKind = "touch" | "mouse" | "gamepad";

export interface Device extends Extent {
	/** What its player holds on joining. */
	readonly input: InputKind;
	readonly display: "Small" | "Medium" | "Large";
	/** The notch takes this much from each side, and the home bar from the bottom. */
	readonly notch?: { readonly side: number; readonly bottom: number };
	readonly touchControls?: { readonly jumpButton: Box; readonly thumbstick: Box };
}

export const TOP_BAR_HEIGHT = 58;
/** Roblox's menu and chat buttons, at the top bar's left end. */
export const TOP_BAR_BUTTONS_WIDTH = 164;

function touchControls(jumpX: number, jumpY: number, jumpSize: number, stick: Box): Device["touchControls"] {
	return { jumpButton: { x: jumpX, y: jumpY, width: jumpSize, height: jumpSize }, thumbstick: stick };
}

/** The renderer's presets, measured in Studio's emulator. `small` is the android without its notch. */
const PRESETS = {
	small: {
		width: 640,
		height: 360,
		input: "touch",
		display: "Small",
		touchControls: touchControls(545, 270, 70, { x: 0, y: 159, width: 256, height: 201 }),
	},
	android: {
		width: 780,
		height: 360,
		input: "touch",
		display: "Small",
		notch: { side: 47, bottom: 21 },
		touchControls: touchControls(637, 248, 70, { x: 0, y: 151, width: 321, height: 209 }),
	},
	phone: {
		width: 852,
		height: 393,
		input: "touch",
		display: "Small",
		notch: { side: 59, bottom: 21 },
		touchControls: touchControls(697, 280, 70, { x: 0, y: 162, width: 352, height: 231 }),
	},
	tablet: {
		width: 1180,
		height: 820,
		input: "touch",
		display: "Small",
		touchControls: touchControls(1009, 609, 120, { x: 0, y: 312, width: 472, height: 508 }),
	},
	laptop: { width: 1366, height: 768, input: "mouse", display: "Medium" },
	desktop: { width: 1920, height: 1080, input: "mouse", display: "Medium" },
	console: { width: 1920, height: 1080, input: "gamepad", display: "Large" },
} as const;

export type DeviceName = keyof typeof PRESETS;

export const DEVICES: Readonly<Record<DeviceName, Device>> = PRESETS;

export const DEVICE_NAMES: readonly DeviceName[] = [
	"small",
	"android",
	"phone",
	"tablet",
	"laptop",
	"desktop",
	"console",
];

/** The part of the screen that a ScreenGui with these insets lays out in. */
export function insetArea(device: Device, insets: Enum.ScreenInsets["Name"]): Box {
	if (insets === "None") return { x: 0, y: 0, width: device.width, height: device.height };

	const side = device.notch?.side ?? 0;
	const safe = { x: side, y: 0, width: device.width - 2 * side, height: device.height - (device.notch?.bottom ?? 0) };
	if (insets === "DeviceSafeInsets") return safe;
	if (insets === "CoreUISafeInsets") return { ...safe, y: TOP_BAR_HEIGHT, height: safe.height - TOP_BAR_HEIGHT };
	return { x: side + TOP_BAR_BUTTONS_WIDTH, y: 0, width: safe.width - TOP_BAR_BUTTONS_WIDTH, height: TOP_BAR_HEIGHT };
}
