import { steer } from "../characters/Humanoid";
import { ownHumanoid } from "../characters/ownCharacter";
import type { Context } from "../core/Context";
import { stateOf } from "../core/state";
import { contains, type Pixel } from "../gui/box";
import { isCoreGuiEnabled } from "../gui/coreGui";
import { deviceOf } from "../gui/screen";
import { cameraOf } from "../space/projection";
import type { KeyName } from "./InputObject";

/** What Roblox's own scripts do with input: walk the character, and keep some buttons for themselves. */

const UP = new Vector2(0, 1);
const RIGHT = new Vector2(1, 0);
const WALK_KEYS = new Map<KeyName, Vector2>([
	["W", UP],
	["Up", UP],
	["S", UP.mul(-1)],
	["Down", UP.mul(-1)],
	["D", RIGHT],
	["A", RIGHT.mul(-1)],
]);
const SUNK_KEYS = new Set<KeyName>(["ButtonA", "Thumbstick1", "Thumbstick2"]);
const MENU_KEYS = new Set<KeyName>(["Escape", "ButtonStart"]);
const BACKPACK_KEYS = new Set<KeyName>(["Backspace", "ButtonL1", "ButtonR1", "ButtonR2"]);
const STICK_DEAD_ZONE = 0.2;
/** How far a thumb slides for full speed. */
export const THUMBSTICK_PIXELS = 40;

/** Each key or stick that is pushing the character, with up as +Y. */
const pushesOf = stateOf((_: Context) => new Map<string, Vector2>());

function walkDirection(context: Context): Vector3 {
	let sum = Vector2.zero;
	for (const [, push] of pushesOf(context)) sum = sum.add(push);
	const right = cameraOf(context).CFrame.RightVector;
	const ahead = Vector3.yAxis.Cross(right);
	return right.mul(sum.X).add(ahead.mul(sum.Y)).div(math.max(1, sum.Magnitude));
}

export function pushCharacter(context: Context, source: string, push: Vector2 | undefined): void {
	const pushes = pushesOf(context);
	if (push !== undefined && push.Magnitude > STICK_DEAD_ZONE) pushes.set(source, push);
	else if (!pushes.delete(source)) return;
	const humanoid = ownHumanoid(context);
	if (humanoid !== undefined) steer(humanoid, pushes.isEmpty() ? undefined : () => walkDirection(context));
}

/** Keys that never reach the game's actions. */
export function isKeptByCoreGui(context: Context, key: KeyName): boolean {
	return MENU_KEYS.has(key) || (BACKPACK_KEYS.has(key) && isCoreGuiEnabled(context, "Backpack"));
}

/** Gives a key, or a stick at this tilt, to the avatar and camera controls. Says whether they sink it. */
export function offerKeyToControls(context: Context, key: KeyName, isDown: boolean, tilt?: Vector2): boolean {
	if (isDown) pushCharacter(context, key, key === "Thumbstick1" ? tilt : WALK_KEYS.get(key));
	return SUNK_KEYS.has(key);
}

export function touchControlAt(context: Context, pixel: Pixel): "thumbstick" | "jumpButton" | undefined {
	const controls = deviceOf(context).touchControls;
	const isShown = context.service("GuiService").get<boolean>("TouchControlsEnabled");
	if (controls === undefined || !isShown || ownHumanoid(context) === undefined) return undefined;
	if (contains(controls.jumpButton, pixel)) return "jumpButton";
	return contains(controls.thumbstick, pixel) ? "thumbstick" : undefined;
}
