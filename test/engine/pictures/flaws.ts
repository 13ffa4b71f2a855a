import type { Context } from "../core/Context";
import { type Box, centreOf, intersect, isEmpty } from "../gui/box";
import { insetArea, TOP_BAR_BUTTONS_WIDTH, TOP_BAR_HEIGHT } from "../gui/devices";
import { boxOf, type Drawn, drawnOn, showingBoxOf } from "../gui/drawn";
import { selectedOn } from "../gui/GuiService";
import { hitAt, isPressable } from "../gui/hit";
import { layoutOf } from "../gui/measurements";
import { routesFrom } from "../gui/navigation";
import { deviceOf, playerGuiOf, viewportArea } from "../gui/screen";
import { drawnSizeOf, textExtent, type TextObject } from "../gui/text";
import { aligned } from "../gui/tree";
import { touchControlAt } from "../input/controls";
import { hardwareOf } from "../input/UserInputService";
import { isWords, textOf } from "../player/reading";
import { contrastOf } from "./contrast";

const LEAST_TEXT_PIXELS = 14;
const LEAST_BUTTON_PIXELS = 44;
const LEAST_CONTRAST = 4.5;
/** Rounding, and the roughness of a text's estimated width. */
const SLACK = 1.5;

function fitsIn(inner: Box, outer: Box): boolean {
	const shared = intersect(inner, outer);
	return shared.width >= inner.width - SLACK && shared.height >= inner.height - SLACK;
}

function overlaps(a: Box, b: Box): boolean {
	const shared = intersect(a, b);
	return shared.width > SLACK && shared.height > SLACK;
}

/** The parts of the screen that are Roblox's at this moment. */
function robloxControls(context: Context): Array<[name: string, box: Box]> {
	const device = deviceOf(context);
	const menu = { x: viewportArea(context).x, y: 0, width: TOP_BAR_BUTTONS_WIDTH, height: TOP_BAR_HEIGHT };
	const controls: Array<[string, Box]> = [["Roblox's menu buttons", menu]];
	const touch = device.touchControls;
	if (touch !== undefined && touchControlAt(context, centreOf(touch.jumpButton)) !== undefined) {
		controls.push(["the jump button", touch.jumpButton], ["the thumbstick", touch.thumbstick]);
	}
	return controls;
}

/** Whether the player can bring all of `box` into the safe area, by scrolling if need be. */
function canBeSeenWhole({ node, clippers }: Drawn, box: Box): boolean {
	const layout = layoutOf(node.context);
	let shown = box;
	for (const index of $range(clippers.size() - 1, 0, -1)) {
		const clipper = clippers[index];
		const window = layout.boxOf(clipper);
		if (!clipper.IsA("ScrollingFrame")) {
			if (!fitsIn(shown, window)) return false;
			continue;
		}
		const scroll = layout.clampScroll(clipper, { x: clipper.CanvasPosition.X, y: clipper.CanvasPosition.Y });
		const { width, height } = layout.canvasExtent(clipper);
		if (!fitsIn(shown, { x: window.x - scroll.x, y: window.y - scroll.y, width, height })) return false;
		shown = window;
	}
	return fitsIn(shown, insetArea(deviceOf(node.context), "DeviceSafeInsets"));
}

function fillsScreen(drawn: Drawn): boolean {
	return fitsIn(insetArea(deviceOf(drawn.node.context), "CoreUISafeInsets"), boxOf(drawn));
}

/** The ScreenGuis' objects from the topmost backdrop that blocks all input upwards, or all if there is none. */
function foreground(context: Context): { objects: Drawn[]; hasBackdrop: boolean } {
	const all = drawnOn(context).filter(({ root }) => root.isA("ScreenGui"));
	const backdrop = all.filter((drawn) => drawn.object.Active && drawn.interactable && fillsScreen(drawn)).pop();
	const first = all.findIndex(({ root }) => root === backdrop?.root);
	return { objects: all.filter((_, index) => index >= first), hasBackdrop: backdrop !== undefined };
}

/** What keeps a player with only a gamepad from seeing the selection, or from reaching a button. */
export function selectionFlawsOn(context: Context): string[] {
	const { objects, hasBackdrop } = foreground(context);
	const buttons = objects.filter((drawn) => isPressable(drawn) && drawn.object.Selectable && !isEmpty(boxOf(drawn)));
	const selected = selectedOn(context);
	if (selected === undefined) {
		return hasBackdrop && !buttons.isEmpty() ? [`${buttons[0].root.name()}: the gamepad has nothing selected`] : [];
	}
	const drawn = objects.find(({ node }) => node === selected);
	if (drawn === undefined || isEmpty(showingBoxOf(drawn)))
		return [`${selected.fullName()}: it is selected, but hidden`];

	const routes = routesFrom(context, selected);
	return buttons
		.filter(({ node }) => !routes.has(node))
		.map((button) => `${pathOf(button)}: the D-pad cannot reach it`);
}

function buttonFlaws(button: Drawn, report: (flaw: string) => void): void {
	const { context } = button.node;
	const box = boxOf(button);
	const showing = showingBoxOf(button);
	if (math.min(box.width, box.height) < LEAST_BUTTON_PIXELS - 0.5) {
		report("is only %.0fx%.0f px".format(box.width, box.height));
	}
	if (!canBeSeenWhole(button, box)) report("is off the screen, clipped or under the notch");
	if (isEmpty(showing)) return;

	// A backdrop that closes its dialog is covered by the dialog and by Roblox's controls, and is meant to be.
	if (fillsScreen(button)) return;
	const cover = hitAt(context, centreOf(showing)).reached.find(({ object }) => object.Active);
	if (cover !== undefined && cover.node !== button.node && !cover.node.isDescendantOf(button.node)) {
		report(`is covered by ${cover.object.Name}`);
	}
	for (const [name, control] of robloxControls(context)) if (overlaps(showing, control)) report(`is under ${name}`);
}

function textFlaws(drawn: Drawn, report: (flaw: string) => void): void {
	const { context } = drawn.node;
	const text = drawn.object as TextObject;
	const { area } = layoutOf(context).interiorOf(text);
	const size = text.TextScaled ? area.height : drawnSizeOf(text) * area.scale;
	if (size < LEAST_TEXT_PIXELS - 0.05) report("is only %.1f px high".format(size));

	const { width, height } = text.TextScaled ? area : textExtent(text, area.width, area.scale);
	const x = area.x + aligned(text.TextXAlignment.Name, area.width - width);
	const ink = { x, y: area.y + aligned(text.TextYAlignment.Name, area.height - height), width, height };
	if (!fitsIn(ink, area))
		report("needs %.0fx%.0f px, and has %.0fx%.0f".format(width, height, area.width, area.height));
	else if (!canBeSeenWhole(drawn, ink)) report("is cut off");

	const showing = intersect(ink, showingBoxOf(drawn));
	if (isEmpty(showing)) return;
	for (const [name, control] of robloxControls(context)) {
		// The thumbstick is a small mark in a large zone, and hides nothing.
		if (name !== "the thumbstick" && overlaps(showing, control)) report(`is under ${name}`);
	}
	const contrast = contrastOf(drawn, centreOf(showing));
	if (contrast < LEAST_CONTRAST) report("has a contrast of only %.1f".format(contrast));
}

export function pathOf({ object, node }: Drawn): string {
	return object.GetFullName().sub(playerGuiOf(node.context)!.GetFullName().size() + 2);
}

/** What a player could not read or press in the ScreenGuis. */
export function flawsOn(context: Context): string[] {
	const flaws = hardwareOf(context).kind === "gamepad" ? selectionFlawsOn(context) : [];
	for (const drawn of foreground(context).objects) {
		const [isButton, hasWords] = [isPressable(drawn) && drawn.interactable, isWords(textOf(drawn))];
		if (!(isButton || hasWords) || isEmpty(boxOf(drawn))) continue;
		if (isButton) buttonFlaws(drawn, (flaw) => flaws.push(`${pathOf(drawn)}: the button ${flaw}`));
		if (hasWords) textFlaws(drawn, (flaw) => flaws.push(`${pathOf(drawn)}: "${textOf(drawn)}" ${flaw}`));
	}
	return flaws;
}
